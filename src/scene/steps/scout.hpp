#pragma once

#include <optional>
#include <vector>

#include "scene/steps/run.hpp"

namespace scene {

struct TraceSample {
  std::size_t steps = 0;
  std::int64_t kernel_values = 0;
  double dual = 0;
  double primal = 0;
  double violation = 0;
};

/// Runs ahead to the end, and keeps a trace of the way for the charts.
class Scout {
 public:
  Scout(const svm::PairProblem& pair, const Stepping& stepping);

  /// Takes one step, unless the run ends or `budget` runs out first.
  bool step(svm::Work& budget);

  const Run& run() const { return run_; }
  /// Every step at first, then ever fewer. Once the run has ended, the last is its end.
  const std::vector<TraceSample>& trace() const { return trace_; }
  const std::optional<Snapshot>& ending() const { return ending_; }

 private:
  void sample();

  Run run_;
  std::vector<TraceSample> trace_;
  std::optional<Snapshot> ending_;
};

}  // namespace scene
