// The fast way to the optimum of the problem in problem.hpp. It works in rounds:
//
//   review    stop if every point meets KKT; otherwise choose a working set of the worst violators
//   optimise  run SMO on that set alone
//   spread    bring every point's error up to date with the multipliers that changed
//
// Nearly all the time goes into kernel values, so they are taken in single precision where that is safe. The solver
// tracks how far rounding may have moved each error. Before it stops, one more phase settles the verdict:
//
//   recheck   compute afresh, in double precision, each error that is too close to call
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "svm/gram.hpp"
#include "svm/solution.hpp"
#include "svm/working_set.hpp"

namespace svm {

class Solver {
 public:
  /// Starts at α = 0 or, given multipliers, as near to them as is feasible.
  Solver(Problem problem, const Options& options, std::vector<double> start = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Works until it ends or has spent about `budget`. Where it pauses has no effect on the result.
  Status run(Work budget);

  const Problem& problem() const { return problem_; }
  Status status() const { return status_; }
  std::int64_t steps() const { return steps_; }
  /// The largest KKT violation at the last review.
  double violation() const { return violation_; }
  /// While the solver is running, the errors behind this may be up to a round out of date.
  Solution solution() const;

 private:
  enum class Phase : std::uint8_t { review, optimise, spread, recheck };

  Work review();
  Work optimise();
  Work spread();
  Work recheck();

  void start_round(double goal);
  void end_round();
  void set_alpha(std::size_t i, double alpha);
  void use_precision(Precision precision);
  /// How far rounding may have moved this point's error.
  double doubt(std::size_t i) const { return drift_ - drift_at_recheck_[i]; }
  Extremes worst_case() const;
  void conclude();

  Problem problem_;
  Options options_;
  StoppingTest stopping_;
  Dual dual_;
  std::vector<double> diagonal_;
  Precision precision_ = Precision::twice;
  std::unique_ptr<Gram> gram_;
  WorkingSet working_set_;

  Status status_ = Status::running;
  Phase phase_ = Phase::spread;
  std::int64_t steps_ = 0;
  double violation_ = 0;
  bool stuck_ = false;

  /// The points that `spread` or `recheck` has yet to handle, and for `spread` their change of αy.
  Indices pending_;
  std::vector<double> changes_;

  /// The most that rounding can have moved an error since the start, and in the last round.
  double drift_ = 0;
  double round_drift_ = 0;
  std::vector<double> drift_at_recheck_;
  int rechecks_ = 0;
};

}  // namespace svm
