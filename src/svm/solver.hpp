// The fast way to the optimum of the problem in problem.hpp. It works in rounds:
//
//   review    stop if every point meets KKT; otherwise choose a working set of free points and violators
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
#include <optional>
#include <vector>

#include "svm/gram.hpp"
#include "svm/random.hpp"
#include "svm/solution.hpp"
#include "svm/warm_start.hpp"
#include "svm/working_set.hpp"

namespace svm {

class Solver {
 public:
  /// Starts at α = 0 or, given multipliers, as near to them as is feasible.
  Solver(Problem problem, const Options& options, Start start = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Works until it ends or has spent about `budget`. Where it pauses has no effect on the result.
  Status run(Work budget);

  const Problem& problem() const { return problem_; }
  Status status() const { return status_; }
  std::int64_t steps() const { return steps_; }
  /// All that it has spent.
  Work work() const { return work_; }
  /// The largest KKT violation at the last review.
  double violation() const { return violation_; }
  /// While the solver is running, the errors behind this may be up to a round out of date.
  Solution solution() const;

 private:
  enum class Phase : std::uint8_t { prepare, review, optimise, spread, recheck };

  /// The points being rechecked, and their errors so far.
  struct Recheck {
    Indices points;
    TermAdder<double> adder;
    std::vector<double> errors;
  };

  Work prepare();
  Work review();
  Work optimise();
  Work spread();
  Work recheck(Recheck& fresh);

  bool start_from(std::vector<double> alphas);
  void start_round();
  void end_round();
  void set_alphas(const Indices& points, const std::vector<double>& alphas);
  void use_precision(Precision precision);
  /// How far rounding may have moved this point's error.
  double doubt(std::size_t i) const { return older_doubts_[i] + drift_; }
  Extremes worst_case() const;
  Work conclude();
  Work start_recheck(Indices points);
  double goal() const;

  Problem problem_;
  Options options_;
  StoppingTest stopping_;
  Dual dual_;
  std::vector<double> diagonal_;
  Precision precision_;
  std::unique_ptr<Gram> gram_;
  WorkingSet working_set_;
  Random random_;

  Status status_ = Status::running;
  Phase phase_ = Phase::prepare;
  Work work_ = 0;
  std::int64_t steps_ = 0;
  double violation_ = 0;
  bool stuck_ = false;

  /// What `spread` or `recheck` has yet to add: each change of αy, or all of it.
  Terms pending_;
  std::optional<Recheck> recheck_;

  /// The most that rounding can have moved an error since the last recheck, and in the last round.
  double drift_ = 0;
  double round_drift_ = 0;
  /// Each point's doubt as the last recheck, or a warm start, left it.
  std::vector<double> older_doubts_;
  int rechecks_ = 0;
  int rebalances_ = 0;
};

}  // namespace svm
