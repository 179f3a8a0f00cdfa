// The soft-margin SVM's dual problem, in its general form:
//
//     maximise    Σ pᵢαᵢ − ½ Σ Σ αᵢαⱼ yᵢyⱼ K(xᵢ, xⱼ)
//     subject to  Σ αᵢyᵢ = 0  and  0 ≤ αᵢ ≤ Cᵢ
//
// Classification has every pᵢ = 1. The answer is the decision function f(x) = Σ αᵢyᵢ K(xᵢ, x) + b.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "svm/kernel.hpp"

namespace svm {

struct Problem {
  Points x;
  std::vector<double> y;            ///< −1 or +1; both must occur
  std::vector<double> upper;        ///< Cᵢ > 0
  std::vector<double> linear_term;  ///< pᵢ
  FeatureSpace space;

  std::size_t size() const { return y.size(); }
};

/// A rough count of arithmetic operations, a few per nanosecond. It lets a caller pause a solver that has no clock.
using Work = std::int64_t;
constexpr Work no_pause = std::numeric_limits<Work>::max();

/// The cost of `count` kernel values.
inline Work kernel_work(const Problem& problem, std::size_t count) {
  constexpr Work formula = 8;
  return static_cast<Work>(count) * (static_cast<Work>(problem.x.features()) + formula);
}

struct Options {
  /// "Converged" promises that no pair of points violates KKT by more than this, as with LIBSVM's -e.
  double tolerance = 1e-3;
  /// Go on past the tolerance, down to this violation or as near as rounding allows.
  std::optional<double> aim = std::nullopt;
  std::int64_t max_steps = 5'000'000;
  std::size_t cache_bytes = std::size_t{200} << 20;
};

enum class Status : std::uint8_t {
  running,
  converged,
  step_limit,
  stalled,  ///< it ended, but not every point can be shown to meet KKT
};

}  // namespace svm
