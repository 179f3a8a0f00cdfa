#include "svm/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace svm {

template <typename Real>
std::optional<Lattice<Real>> Lattice<Real>::around(const Kernel& kernel, const Points& reach) {
  if (kernel.kind != KernelKind::rbf || reach.features() != 2 || !(kernel.gamma > 0)) return std::nullopt;
  // The sum errs by 2·exp(−π²/4γh²) for a spacing h, and by less than exp(−4γm²) for ending at a distance m from the
  // data. Both are kept below exp(−digits), a small part of one rounding.
  constexpr double digits = (std::numeric_limits<Real>::digits + 3) * std::numbers::ln2;
  const double margin = std::sqrt(digits / (4 * kernel.gamma));
  const double widest = std::numbers::pi / std::sqrt(4 * kernel.gamma * digits);
  // The multiples of a step with few digits are exact.
  const double unit = std::ldexp(1.0, std::ilogb(widest) - 5);
  const double step = std::floor(widest / unit) * unit;

  const Bounds bounds = bounds_of(reach);
  const auto first = [&](std::size_t axis) { return std::ceil((bounds.low[axis] - margin) / step); };
  const auto count = [&](std::size_t axis) {
    return std::floor((bounds.high[axis] + margin) / step) - first(axis) + 1;
  };
  constexpr double most_nodes = 5000;
  if (!(count(0) * count(1) <= most_nodes && std::abs(first(0)) + std::abs(first(1)) < 1e12)) return std::nullopt;
  const Grid nodes{.left = first(0) * step,
                   .bottom = first(1) * step,
                   .step_x = step,
                   .step_y = step,
                   .columns = static_cast<std::size_t>(count(0)),
                   .rows = static_cast<std::size_t>(count(1))};
  return Lattice(kernel.gamma, nodes);
}

template <typename Real>
Lattice<Real>::Features Lattice<Real>::features_of(const Points& points) const {
  const Points across(nodes_.columns, bumps<Real>(2 * gamma_, along(points, 0), along(nodes_, 0)));
  const std::vector<double> upward = bumps<Real>(2 * gamma_, along(nodes_, 1), along(points, 1));
  return {.across = dot_products<Real>(across), .upward = {upward.begin(), upward.end()}};
}

template <typename Real>
Points Lattice<Real>::collapse(const Points& centres, std::span<const double> weights) const {
  std::vector<double> w(nodes_.columns * nodes_.rows);
  add_bumps<double>(2 * gamma_, centres, weights, nodes_, w);
  const double cell = 4 * gamma_ * nodes_.step_x * nodes_.step_y / std::numbers::pi;
  for (double& value : w) value *= cell;
  return {nodes_.columns, std::move(w)};
}

template <typename Real>
void Lattice<Real>::add_products(const Points& w, Features& features, std::span<double> sums) {
  std::vector<Real> totals(sums.size());
  features.across.for_each_row(w, [&features, total = std::span(totals)](std::size_t row, const Real* products) {
    const Real* upward = &features.upward[row * total.size()];
    for (std::size_t i = 0; i < total.size(); ++i) total[i] += products[i] * upward[i];
  });
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += totals[i];
}

template class Lattice<float>;
template class Lattice<double>;

}  // namespace svm
