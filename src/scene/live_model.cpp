#include "scene/live_model.hpp"

#include <algorithm>
#include <utility>

#include "data/settings.hpp"

namespace scene {
namespace {

/// About a tenth of a second. A drag that restarted the solver every frame would never show a result.
constexpr svm::Work patience = 300'000'000;

/// Whether a solution of one can stand in for the other's, until that is ready.
bool same_space(const Scene& first, const Scene& second) {
  return first.data && first.data->samples.x.features() == second.data->samples.x.features() &&
         first.data->features == second.data->features && first.data->classes == second.data->classes &&
         first.preparation.features == second.preparation.features &&
         first.preparation.standardise == second.preparation.standardise;
}

}  // namespace

bool LiveModel::work(const Scene& scene, Care care, svm::Work budget) {
  const auto outdated = [&] { return !same_task(scene, solving_) || (care == Care::full && care_ == Care::preview); };
  const bool worth_finishing = training_ && care == Care::preview && care_ == Care::preview && spent_ < patience;
  if (outdated() && !worth_finishing) start(scene, care);
  solving_.open_pair = scene.open_pair;
  if (scene.open_pair != shown_scene_.open_pair) open(scene.open_pair);
  if (!training_) return score(budget);
  spent_ += budget;
  if (training_->run(budget) == svm::Status::running) return true;
  finish();
  return score(budget) || outdated();
}

bool LiveModel::score(svm::Work budget) {
  if (auto finished = scoring_ ? scoring_->run(budget) : nullptr) {
    scores_ = std::move(finished);
    scoring_.reset();
  }
  return scoring_.has_value();
}

void LiveModel::start(const Scene& scene, Care care) {
  solving_ = scene;
  solving_data_ = prepared(scene);
  care_ = care;
  spent_ = 0;
  training_.reset();
  obstacle_.reset();
  Task task = task_of(scene, care);
  if (const auto trainable = data::check_trainable(task.samples, task.settings); !trainable) {
    obstacle_ = trainable.error();
  }
  if (obstacle_ || !same_space(shown_scene_, scene)) {
    forget();
    shown_scene_ = obstacle_ ? scene : Scene{};
  }
  if (obstacle_) return;
  std::vector<svm::TrainedPair> previous;
  if (care == Care::preview && shown_) previous = trained_ ? trained_->pairs : std::vector{*shown_};
  training_.emplace(std::move(task.samples), std::move(task.settings), std::move(previous));
}

void LiveModel::finish() {
  if (!training_) return;
  Trained trained{
      .data = solving_data_, .pairs = {}, .classifier = training_->classifier(), .status = training_->status()};
  for (const svm::TrainedPair& pair : training_->pairs()) trained.pairs.push_back(with_scene_rows(pair));
  training_.reset();
  trained_ = std::make_shared<const Trained>(std::move(trained));
  shown_scene_ = solving_;
  open(solving_.open_pair);
}

void LiveModel::open(svm::ClassPair classes) {
  shown_scene_.open_pair = classes;
  shown_.reset();
  if (!trained_) return;
  const auto found = std::ranges::find(trained_->pairs, classes, &svm::TrainedPair::classes);
  shown_ = SharedPair(trained_, found == trained_->pairs.end() ? &trained_->pairs.front() : &*found);
  scoring_.emplace(trained_, *shown_);
}

void LiveModel::forget() {
  shown_.reset();
  trained_.reset();
  scoring_.reset();
  scores_.reset();
}

svm::TrainedPair LiveModel::with_scene_rows(svm::TrainedPair pair) const {
  pair.rows = svm::gather(solving_data_->training_rows, pair.rows);
  return pair;
}

void LiveModel::show_progress() {
  const bool has_answer = shown_ && is_for(solving_) && shown_->solution.status != svm::Status::running;
  if (!training_ || has_answer || (care_ == Care::preview && spent_ < patience)) return;
  const std::vector<svm::TrainedPair>& ended = training_->pairs();
  const auto found = std::ranges::find(ended, solving_.open_pair, &svm::TrainedPair::classes);
  svm::TrainedPair pair = found == ended.end() ? training_->unfinished_pair() : *found;
  if (pair.classes != solving_.open_pair) return;
  forget();
  shown_ = std::make_shared<const svm::TrainedPair>(with_scene_rows(std::move(pair)));
  shown_scene_ = solving_;
}

std::optional<double> LiveModel::progress() const {
  return training_ ? std::optional(training_->progress()) : std::nullopt;
}

}  // namespace scene
