#include "scene/steps/own_line.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "scene/figures.hpp"

namespace scene {

svm::Model LineScore::model() const {
  svm::Model line;
  line.space.kernel.kind = svm::KernelKind::linear;
  line.space.origin = {0, 0};
  line.support = svm::Points(2, {w[0], w[1]});
  line.coefficients = {1};
  line.shifted_bias = b;
  return line;
}

LineScore score_line(const svm::Problem& problem, std::array<double, 2> w, double b) {
  const double norm = std::hypot(w[0], w[1]);
  LineScore score{
      .w = w, .b = b, .functional_margin = std::numeric_limits<double>::infinity(), .objective = norm * norm / 2};
  for (std::size_t k = 0; k < problem.size(); ++k) {
    const PointFigures point{.y = problem.y[k], .f = score.f(problem.x[k])};
    score.functional_margin = std::min(score.functional_margin, point.functional_margin());
    score.misclassified += point.misclassified() ? 1 : 0;
    score.hinge_loss += point.slack();
    score.objective += problem.upper[k] * point.slack();
  }
  score.geometric_margin = norm > 0 ? score.functional_margin / norm : 0;
  return score;
}

LineScore score_line(const svm::Problem& problem, const OwnLine& line) {
  const auto [x1, y1, x2, y2] = line.ends;
  const double length = std::hypot(x2 - x1, y2 - y1);
  const std::array w = length > 0 ? std::array{line.scale * (y1 - y2) / length, line.scale * (x2 - x1) / length}
                                  : std::array{0.0, line.scale};
  const double b = -((w[0] * x1) + (w[1] * y1));
  const LineScore score = score_line(problem, w, b);
  return 2 * score.misclassified <= problem.size() ? score : score_line(problem, {-w[0], -w[1]}, -b);
}

OwnLine first_line(const svm::Problem& problem) {
  const auto [low, high] = svm::bounds_of(problem.x);
  const double reach = 0.3 * std::max({high[0] - low[0], high[1] - low[1], 1e-9});
  const double x = std::midpoint(low[0], high[0]);
  const double y = std::midpoint(low[1], high[1]);
  return {.ends = {x - reach, y + (reach / 4), x + reach, y - (reach / 4)}};
}

}  // namespace scene
