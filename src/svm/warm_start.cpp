#include "svm/warm_start.hpp"

#include <algorithm>
#include <cmath>

namespace svm {

std::vector<double> make_feasible(const Problem& problem, std::vector<double> alphas) {
  alphas.resize(problem.size());
  double excess = 0;  // Σ αy
  for (std::size_t i = 0; i < alphas.size(); ++i) {
    alphas[i] = std::clamp(alphas[i], 0.0, problem.upper[i]);
    excess += problem.y[i] * alphas[i];
  }
  // The heavier class gives up the difference: its free points first, as the bound ones will want to stay bound.
  for (const bool bound_too : {false, true}) {
    for (std::size_t i = 0; i < alphas.size(); ++i) {
      if (problem.y[i] * excess <= 0 || (alphas[i] == problem.upper[i] && !bound_too)) continue;
      const double cut = std::min(alphas[i], std::abs(excess));
      alphas[i] -= cut;
      excess -= problem.y[i] * cut;
    }
  }
  return alphas;
}

}  // namespace svm
