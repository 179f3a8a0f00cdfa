#include "scene/tuning/study.hpp"

#include <algorithm>

#include "scene/task.hpp"

namespace scene {
namespace {

/// Far more steps than a sensible setting takes, so that a hopeless one cannot hold up the rest.
std::int64_t step_allowance(std::size_t rows) { return 200'000 + (100 * static_cast<std::int64_t>(rows)); }

}  // namespace

bool Study::same_data(const Scene& scene) const {
  Scene retuned = scene;
  retuned.kernel = scene_.kernel;
  retuned.cost = scene_.cost;
  return same_task(retuned, scene_) && scene.viewing.tuning.folds == scene_.viewing.tuning.folds;
}

void Study::follow(const Scene& scene) {
  if (!same_data(scene)) {
    *this = {};
    scale_ = scale_of(task_of(scene).samples.x);
  }
  // A cancelled search stays cancelled while its results are tried out.
  const bool cancelled =
      batch_ && !batch_->running() && !batch_->complete() && scene.viewing.tuning == scene_.viewing.tuning;
  scene_ = scene;
  Plan plan = plan_for(scene, scale_);
  if (plan == plan_) return;
  remember_results();
  plan_ = std::move(plan);
  batch_ = make_batch();
  if (cancelled) batch_->stop();
}

void Study::remember_results() {
  constexpr std::size_t most_known = 1000;
  if (known_.size() > most_known) known_.clear();
  for (std::size_t k = 0; k < plan_.candidates.size() && batch_; ++k) {
    const Candidate& candidate = plan_.candidates[k];
    const std::optional<Batch::Outcome>& outcome = batch_->outcome(k);
    if (outcome && !std::ranges::contains(known_, candidate, &decltype(known_)::value_type::first)) {
      known_.emplace_back(candidate, *outcome);
    }
  }
}

std::shared_ptr<Batch> Study::make_batch() const {
  const Task task = task_of(scene_);
  if (std::ranges::count_if(task.samples.class_sizes(), [](std::size_t size) { return size > 0; }) < 2) return nullptr;
  data::Trial trial{
      .settings = task.settings, .standardise = scene_.preparation.standardise, .folds = scene_.viewing.tuning.folds};
  trial.settings.options.max_steps = step_allowance(task.samples.size());
  std::vector<data::Trial> trials;
  for (const Candidate& candidate : plan_.candidates) {
    trial.settings.kernel = candidate.kernel;
    trial.settings.cost = candidate.cost;
    trials.push_back(trial);
  }
  // In the user's units, as each fold is standardised afresh.
  const auto data = prepared(scene_);
  auto batch = std::make_shared<Batch>(data->training.samples, data->test.samples, std::move(trials));
  for (std::size_t k = 0; k < plan_.candidates.size(); ++k) {
    const auto found = std::ranges::find(known_, plan_.candidates[k], &decltype(known_)::value_type::first);
    if (found != known_.end()) batch->deliver(k, found->second);
  }
  return batch;
}

}  // namespace scene
