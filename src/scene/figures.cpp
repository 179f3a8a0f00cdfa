#include "scene/figures.hpp"

#include <algorithm>
#include <cmath>

namespace scene {

PointFigures point_figures(const svm::TrainedPair& pair, std::size_t k) {
  PointFigures point{.y = pair.problem.y[k], .alpha = pair.solution.alphas[k], .f = pair.solution.decisions[k]};
  if (point.alpha > 0) point.role = point.alpha < pair.problem.upper[k] ? Role::free : Role::bound;
  return point;
}

std::optional<std::size_t> index_in(const svm::PairProblem& pair, std::size_t row) {
  const auto found = std::ranges::lower_bound(pair.rows, row);
  if (found == pair.rows.end() || *found != row) return std::nullopt;
  return static_cast<std::size_t>(found - pair.rows.begin());
}

Census census_of(const svm::TrainedPair& pair) {
  Census census;
  for (std::size_t k = 0; k < pair.rows.size(); ++k) {
    const PointFigures point = point_figures(pair, k);
    census.free += point.role == Role::free ? 1 : 0;
    census.bound += point.role == Role::bound ? 1 : 0;
    census.misclassified += point.misclassified() ? 1 : 0;
    census.largest_alpha = std::max(census.largest_alpha, point.alpha);
  }
  return census;
}

std::optional<double> norm_of(const svm::Solution& solution) {
  // When f differs between the points by rounding alone, w is zero and its computed length is noise.
  const auto [lowest, highest] = std::ranges::minmax(solution.decisions);
  if (highest - lowest < 1e-10) return 0;
  if (solution.squared_norm < 0) return std::nullopt;
  return std::sqrt(solution.squared_norm);
}

std::vector<Term> terms_at(const svm::TrainedPair& pair, svm::Point place) {
  const svm::Model& model = pair.solution.model;
  std::vector<Term> terms(model.support.size());
  for (std::size_t s = 0; s < terms.size(); ++s) {
    terms[s] = {.row = pair.rows[model.support_rows[s]],
                .coefficient = model.coefficients[s],
                .kernel = model.space.kernel(model.support[s], place)};
  }
  std::ranges::stable_sort(terms, std::greater{}, [](const Term& term) { return std::abs(term.value()); });
  return terms;
}

}  // namespace scene
