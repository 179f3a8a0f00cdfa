#include "scene/live_model.hpp"

#include <utility>

#include "data/settings.hpp"

namespace scene {
namespace {

/// About a tenth of a second. A drag that restarted the solver every frame would never show a result.
constexpr svm::Work patience = 300'000'000;

}  // namespace

bool LiveModel::work(const Scene& scene, Care care, svm::Work budget) {
  const auto outdated = [&] { return !same_task(scene, solving_) || (care == Care::full && care_ == Care::preview); };
  const bool worth_finishing = training_ && care == Care::preview && care_ == Care::preview && spent_ < patience;
  if (outdated() && !worth_finishing) start(scene, care);
  if (!training_) return false;
  spent_ += budget;
  if (training_->run(budget) == svm::Status::running) return true;
  shown_ = std::make_shared<const svm::TrainedPair>(training_->pairs().front());
  shown_scene_ = solving_;
  training_.reset();
  return outdated();
}

void LiveModel::start(const Scene& scene, Care care) {
  solving_ = scene;
  care_ = care;
  spent_ = 0;
  training_.reset();
  obstacle_.reset();
  Task task = task_of(scene, care);
  if (const auto trainable = data::check_trainable(task.samples, task.settings); !trainable) {
    obstacle_ = trainable.error();
    shown_.reset();
    shown_scene_ = scene;
    return;
  }
  std::vector<svm::TrainedPair> previous;
  if (care == Care::preview && shown_) previous.push_back(*shown_);
  training_.emplace(std::move(task.samples), std::move(task.settings), std::move(previous));
}

void LiveModel::show_progress() {
  const bool has_answer = shown_ && is_for(solving_) && shown_->solution.status != svm::Status::running;
  if (!training_ || has_answer || (care_ == Care::preview && spent_ < patience)) return;
  shown_ = std::make_shared<const svm::TrainedPair>(training_->unfinished_pair());
  shown_scene_ = solving_;
}

std::optional<double> LiveModel::progress() const {
  return training_ ? std::optional(training_->progress()) : std::nullopt;
}

}  // namespace scene
