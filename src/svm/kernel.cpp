#include "svm/kernel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

#include "svm/kernel_formula.hpp"

namespace svm {
namespace {

/// Σ term(xₖ, zₖ), in four running sums that need not wait for each other.
double sum_of(Point x, Point z, auto term) {
  std::array<double, 4> sums{};
  std::size_t k = 0;
  for (; k + sums.size() <= x.size(); k += sums.size()) {
    for (std::size_t s = 0; s < sums.size(); ++s) sums[s] += term(x[k + s], z[k + s]);
  }
  for (; k < x.size(); ++k) sums[0] += term(x[k], z[k]);
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

double squared_distance(Point x, Point z) {
  return sum_of(x, z, [](double a, double b) { return (a - b) * (a - b); });
}

/// A multiple of a power of two near the range: it subtracts without rounding, and is zero for data around zero.
double round_middle(double low, double high) {
  if (low == high) return low;
  const double cell = std::ldexp(1.0, std::ilogb(high - low) + 1);
  return std::round(std::midpoint(low, high) / cell) * cell;
}

}  // namespace

double dot(Point x, Point z) { return sum_of(x, z, std::multiplies{}); }

double Kernel::operator()(Point x, Point z) const {
  const Lanes<double> sum(kind == KernelKind::rbf ? squared_distance(x, z) : dot(x, z));
  return with_formula<double>(*this, [&](auto formula) { return formula(sum).get(0); });
}

FeatureSpace::FeatureSpace(const Kernel& kernel, const Points& points) : kernel(kernel), origin(points.features()) {
  if (kernel.kind == KernelKind::linear || kernel.kind == KernelKind::rbf) {
    const Bounds bounds = bounds_of(points);
    std::ranges::transform(bounds.low, bounds.high, origin.begin(), round_middle);
  }
  widen_to(points);
}

void FeatureSpace::widen_to(const Points& points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    squared_radius = std::max(squared_radius, squared_distance(points[i], origin));
  }
}

std::vector<double> FeatureSpace::shifted(Point x) const {
  std::vector<double> result(x.size());
  std::ranges::transform(x, origin, result.begin(), std::minus{});
  return result;
}

double FeatureSpace::self_value(Point x) const {
  if (kernel.kind == KernelKind::rbf) return 1;
  return kernel.kind == KernelKind::linear ? squared_distance(x, origin) : kernel(x, x);
}

double FeatureSpace::largest_value() const {
  if (kernel.kind == KernelKind::linear) return squared_radius;
  if (kernel.kind != KernelKind::polynomial) return 1;
  return std::pow((kernel.gamma * squared_radius) + std::abs(kernel.coef0), kernel.degree);
}

}  // namespace svm
