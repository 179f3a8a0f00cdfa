// Plain SMO in double precision, one step at a time: choose a pair, plan the move, apply it.
// It takes no short cuts, so pencil and paper give the same numbers. For speed, see solver.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "svm/kernel_cache.hpp"
#include "svm/pair_rules.hpp"
#include "svm/solution.hpp"

namespace svm {

/// A pair that was considered, and all that follows from it. The step's errors include b.
struct Attempt {
  Reason reason = Reason::by_hand;
  Refusal refusal = Refusal::none;
  Step step;
  double old_b = 0;
  double b1 = 0;  ///< the b that puts i on the margin
  double b2 = 0;  ///< the b that puts j on the margin
  double b = 0;
  double shifted_bias = 0;  ///< that b, as Model keeps it

  bool i_ends_free() const { return step.alpha_i > 0 && step.alpha_i < step.i.upper; }
  bool j_ends_free() const { return step.alpha_j > 0 && step.alpha_j < step.j.upper; }
};

class Stepper {
 public:
  /// All that changes as it runs. Restoring a copy repeats the run exactly.
  struct State {
    Dual dual;
    PairRule rule;
    double b = 0;
    double shifted_bias = 0;
    double objective = 0;
    Status status = Status::running;
    std::int64_t steps = 0;
    /// As the plain algorithm would count them, with no cache: three to plan a step, and two rows to apply it.
    std::int64_t kernel_values = 0;
  };

  Stepper(Problem problem, const Options& options, Rule rule, std::uint64_t seed);

  /// Lets the rule choose a pair, and plans its step. Nothing once the run has ended.
  std::optional<Attempt> attempt();
  /// Plans the step for any two different points. It changes nothing.
  Attempt plan(const Choice& choice) const;
  /// Takes the step, unless it was refused.
  void apply(const Attempt& attempt);
  /// Attempts until a step is taken, and returns it.
  std::optional<Attempt> step();
  /// Steps until it ends or has spent about `budget`.
  Status run(Work budget);
  /// About what the attempt cost, with its step if that was taken.
  Work work_of(const Attempt& attempt) const;

  const Problem& problem() const { return problem_; }
  const State& state() const { return state_; }
  void restore(State state) { state_ = std::move(state); }
  /// With the running b, until it converges: then with the b that KKT asks for.
  Solution solution() const;

 private:
  void conclude();

  Problem problem_;
  Options options_;
  StoppingTest stopping_;
  KernelCache<double> cache_;
  std::vector<double> diagonal_;
  State state_;
};

}  // namespace svm
