#pragma once

#include <optional>
#include <vector>

#include "scene/steps/scout.hpp"

namespace scene {

/// One step of a run, with the states on either side of it.
struct Moment {
  /// The steps taken before it.
  std::size_t index = 0;
  PassedOver passed_over;
  /// Nothing in a run that has no steps.
  std::optional<svm::Attempt> attempt;
  Snapshot before;
  Snapshot after;
  /// For a pair picked by hand: the best that any pair could have done.
  std::optional<svm::Step> best_possible;
};

/// Gives any step of a run. It keeps a bounded number of saved states, and replays from the nearest one.
class Timeline {
 public:
  Timeline(const svm::PairProblem& pair, const Stepping& stepping);

  /// Works towards the step of that index, or the last if there are fewer; then on towards the run's end.
  /// True while there is more to do.
  bool work(std::size_t wanted, svm::Work budget);

  /// The step last reached.
  const Moment& moment() const { return moment_; }
  /// The state after it. For the last step, that has the run's verdict.
  const Snapshot& after() const;
  const Scout& scout() const { return scout_; }
  std::size_t saved_states() const { return checkpoints_.size(); }

 private:
  void scout_ahead(svm::Work& budget);
  void seek(std::size_t index, svm::Work& budget);

  Scout scout_;
  Run cursor_;
  Moment moment_;
  std::vector<Run::State> checkpoints_;
  std::size_t most_checkpoints_;
  svm::Work checkpoint_spacing_ = 200'000;
  svm::Work since_checkpoint_ = 0;
};

/// Up to this size, every pair can be tried within a frame.
constexpr std::size_t most_points_by_hand = 500;

/// The step that gains most, of all pairs.
std::optional<svm::Step> best_step(const svm::Problem& problem, const svm::Dual& dual);

}  // namespace scene
