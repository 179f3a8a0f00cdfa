#pragma once

#include <memory>
#include <utility>

#include "scene/tuning/batch.hpp"
#include "scene/tuning/plan.hpp"

namespace scene {

/// Keeps a plan and its batch in step with a scene. A result is kept for just as long as it is true of the scene.
class Study {
 public:
  void follow(const Scene& scene);

  const Plan& plan() const { return plan_; }
  /// Trial k is the plan's candidate k. Null while the scene has fewer than two classes to train on.
  const std::shared_ptr<Batch>& batch() const { return batch_; }

 private:
  bool same_data(const Scene& scene) const;
  void remember_results();
  std::shared_ptr<Batch> make_batch() const;

  Scene scene_;
  DataScale scale_;
  Plan plan_;
  std::shared_ptr<Batch> batch_;
  /// From earlier plans for the same data.
  std::vector<std::pair<Candidate, Batch::Outcome>> known_;
};

}  // namespace scene
