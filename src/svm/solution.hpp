#pragma once

#include <cstdint>
#include <vector>

#include "svm/dual.hpp"
#include "svm/model.hpp"

namespace svm {

/// A solver's state, with all that can be read from it.
struct Solution {
  Status status = Status::running;
  std::int64_t steps = 0;
  std::vector<double> alphas;
  std::vector<double> decisions;  ///< f at each training point
  /// How far rounding may have moved each decision. Only from a fast solver that has ended.
  std::vector<double> doubts;
  Model model;
  double violation = 0;     ///< the largest KKT violation
  double squared_norm = 0;  ///< ‖w‖², in feature space. The sigmoid kernel has no such space, and can make it negative
  double dual = 0;          ///< Σα − ½‖w‖²
  double primal = 0;        ///< ½‖w‖² + Σ Cξ

  /// The full width 2/‖w‖, infinite when w = 0.
  double margin() const;
};

Solution read_solution(const Problem& problem, const Dual& dual, double shifted_bias, Status status,
                       std::int64_t steps);

/// Judges a violation whose errors were computed in double precision.
class StoppingTest {
 public:
  StoppingTest(const Problem& problem, const Options& options);

  /// How far rounding can move an error at these multipliers. It matters when C or the kernel's values are huge.
  double noise(const Dual& dual) const;
  /// The violation at which to stop stepping.
  double goal(const Dual& dual) const;
  /// Whether KKT holds within the tolerance, whichever way the rounding went.
  bool certifies(const Dual& dual, double violation) const { return violation + (2 * noise(dual)) <= tolerance_; }

 private:
  double tolerance_;
  double aim_;
  double kernel_noise_;
};

}  // namespace svm
