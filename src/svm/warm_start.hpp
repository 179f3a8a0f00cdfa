#pragma once

#include <vector>

#include "svm/problem.hpp"

namespace svm {

/// Feasible multipliers near `alphas`, which may come from a problem with other bounds, labels or length.
std::vector<double> make_feasible(const Problem& problem, std::vector<double> alphas);

}  // namespace svm
