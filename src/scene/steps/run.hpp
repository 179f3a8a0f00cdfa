#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "scene/live_model.hpp"

namespace scene {

/// The Step view's limits.
constexpr std::size_t most_stepped_points = 5000;
constexpr std::int64_t most_steps = 200'000;

/// A run at rest between two steps.
struct Snapshot {
  SharedPair pair;
  /// The indices that fail the KKT test with the b of that time.
  svm::Indices violators;
};

/// The pairs that were tried in vain since the last step.
struct PassedOver {
  /// Only the last few.
  std::vector<svm::Attempt> latest;
  std::size_t count = 0;
};

/// Plain SMO as a scene asks for it: by a rule or by hand, and perhaps finished by second-order steps.
class Run {
 public:
  struct State {
    svm::Stepper::State stepper;
    std::size_t picks_used = 0;
    /// The steps that had been taken when the second-order rule took over.
    std::optional<std::int64_t> handed_over_at;
    bool ended = false;
  };

  Run(const svm::PairProblem& pair, Stepping stepping);

  /// Tries pairs until one can move, and returns it, not yet taken. Nothing if the run ends or `budget` runs out first.
  std::optional<svm::Attempt> find_step(svm::Work& budget);
  void take(const svm::Attempt& attempt);

  bool ended() const { return ended_; }
  std::size_t steps() const { return static_cast<std::size_t>(stepper_.state().steps); }
  const svm::Stepper& stepper() const { return stepper_; }
  const PassedOver& passed_over() const { return passed_over_; }
  const std::optional<std::int64_t>& handed_over_at() const { return handed_over_at_; }
  Snapshot snapshot() const;

  State state() const { return {stepper_.state(), picks_used_, handed_over_at_, ended_}; }
  void restore(State state);

 private:
  std::optional<svm::Attempt> attempt();

  svm::PairProblem pair_;
  Stepping stepping_;
  svm::Stepper stepper_;
  std::size_t picks_used_ = 0;
  std::optional<std::int64_t> handed_over_at_;
  bool ended_ = false;
  PassedOver passed_over_;
};

}  // namespace scene
