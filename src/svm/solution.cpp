#include "svm/solution.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "svm/kernel_rows.hpp"

namespace svm {

double Solution::margin() const {
  return squared_norm > 0 ? 2 / std::sqrt(squared_norm) : std::numeric_limits<double>::infinity();
}

Solution read_solution(const Problem& problem, const Dual& dual, double shifted_bias, Status status,
                       std::int64_t steps) {
  Solution solution{.status = status,
                    .steps = steps,
                    .alphas = dual.alphas(),
                    .decisions = std::vector<double>(dual.size()),
                    .doubts = {},
                    .model = Model(problem, dual.alphas(), shifted_bias),
                    .violation = std::max(0.0, dual.extremes().violation())};
  double linear_part = 0;
  double penalty = 0;
  for (std::size_t i = 0; i < dual.size(); ++i) {
    const Multiplier point = dual.multiplier(i);
    const double kernel_sum = point.error + (point.y * problem.linear_term[i]);
    solution.decisions[i] = kernel_sum + shifted_bias;
    solution.squared_norm += point.alpha * point.y * kernel_sum;
    linear_part += problem.linear_term[i] * point.alpha;
    penalty += point.upper * std::max(0.0, -point.y * (point.error + shifted_bias));
  }
  if (problem.space.kernel.kind == KernelKind::linear) {
    // With a large C the sum above cancels most of its digits; w itself keeps them.
    const std::vector<double> w = solution.model.w();
    solution.squared_norm = dot(w, w);
  }
  solution.dual = linear_part - (solution.squared_norm / 2);
  solution.primal = (solution.squared_norm / 2) + penalty;
  return solution;
}

StoppingTest::StoppingTest(const Problem& problem, const Options& options)
    : tolerance_(options.tolerance),
      aim_(options.aim.value_or(options.tolerance)),
      kernel_noise_(KernelRows<double>::rounding_error(problem.space) / 2) {}

double StoppingTest::noise(const Dual& dual) const {
  const double total = std::accumulate(dual.alphas().begin(), dual.alphas().end(), 0.0);
  return (kernel_noise_ * total) + std::numeric_limits<double>::epsilon();
}

double StoppingTest::goal(const Dual& dual) const {
  const double rounding = noise(dual);
  return std::max(std::min(aim_, tolerance_ - (4 * rounding)), rounding);
}

}  // namespace svm
