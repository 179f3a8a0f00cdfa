#include "svm/model.hpp"

#include <algorithm>

#include "svm/kernel_rows.hpp"

namespace svm {

Model::Model(const Problem& problem, std::span<const double> alphas, double shifted_bias)
    : space(problem.space), shifted_bias(shifted_bias) {
  for (std::size_t i = 0; i < alphas.size(); ++i) {
    if (alphas[i] == 0) continue;
    support_rows.push_back(i);
    coefficients.push_back(alphas[i] * problem.y[i]);
  }
  support = problem.x.subset(support_rows);
}

double Model::b() const {
  return space.kernel.kind == KernelKind::linear ? shifted_bias - dot(w(), space.origin) : shifted_bias;
}

std::vector<double> Model::w() const { return weighted_sum(space, support, coefficients); }

template <typename Real>
std::vector<double> Model::decision_in(const Points& points) const {
  // A slice at a time keeps the laid-out copy small, and in the processor's cache.
  const std::size_t slice = std::max<std::size_t>(256, 16'384 / std::max<std::size_t>(points.features(), 8));
  std::vector<double> values(points.size(), shifted_bias);
  for (std::size_t first = 0; first < points.size(); first += slice) {
    const std::size_t count = std::min(slice, points.size() - first);
    KernelRows<Real>(space, points.subset(index_range(first, count)))
        .add_terms(support, coefficients, std::span(values).subspan(first, count));
  }
  return values;
}

template std::vector<double> Model::decision_in<float>(const Points&) const;
template std::vector<double> Model::decision_in<double>(const Points&) const;

std::vector<double> Model::decision(const Points& points) const { return decision_in<double>(points); }

double Model::decision(Point point) const { return decision(Points(point.size(), {point.begin(), point.end()}))[0]; }

}  // namespace svm
