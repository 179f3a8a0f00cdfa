#pragma once

#include <vector>

#include "svm/solution.hpp"

namespace svm {

/// Multipliers to start from. They need not be feasible.
struct Start {
  std::vector<double> alphas = {};
  /// Σⱼ αⱼyⱼKᵢⱼ at each point, and how far rounding may have moved it. Both are empty when they are not known.
  std::vector<double> sums = {};
  std::vector<double> doubts = {};
};

/// What the solution of an `earlier` problem says about one with other points, labels, bounds or kernel.
Start carry_over(const Problem& earlier, const Solution& solution, const Problem& problem, const Options& options);

/// Feasible multipliers near `alphas`, which may come from a problem with other bounds, labels or length.
std::vector<double> make_feasible(const Problem& problem, std::vector<double> alphas);

}  // namespace svm
