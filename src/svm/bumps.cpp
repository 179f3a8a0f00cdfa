#include "svm/bumps.hpp"

#include <limits>
#include <utility>

#include "svm/kernel_rows.hpp"

namespace svm {

Points along(const Grid& grid, std::size_t axis) {
  const auto [start, step] = axis == 0 ? std::pair(grid.left, grid.step_x) : std::pair(grid.bottom, grid.step_y);
  std::vector<double> places(axis == 0 ? grid.columns : grid.rows);
  for (std::size_t k = 0; k < places.size(); ++k) places[k] = start + (static_cast<double>(k) * step);
  return {1, std::move(places)};
}

Points along(const Points& points, std::size_t axis) {
  std::vector<double> places(points.size());
  for (std::size_t i = 0; i < places.size(); ++i) places[i] = points[i][axis];
  return {1, std::move(places)};
}

template <typename Real>
std::vector<double> bumps(double gamma, const Points& places, const Points& centres) {
  // Products of smaller values would be denormal numbers, which many processors handle slowly.
  constexpr Real negligible = std::numeric_limits<Real>::epsilon() * std::numeric_limits<Real>::epsilon();
  const std::size_t count = centres.size();
  std::vector<double> values(places.size() * count);
  KernelRows<Real>(FeatureSpace({.gamma = gamma}, centres), centres)
      .for_each_row(places, [&](std::size_t k, const Real* row) {
        double* out = values.data() + (k * count);
        for (std::size_t s = 0; s < count; ++s) out[s] = row[s] > negligible ? row[s] : 0;
      });
  return values;
}

/// The sum over the centres is a dot product of a column's bumps with a row's.
template <typename Real>
void add_bumps(double gamma, const Points& centres, std::span<const double> weights, const Grid& grid,
               std::span<double> values) {
  const std::size_t count = centres.size();
  const Points across(count, bumps<Real>(gamma, along(grid, 0), along(centres, 0)));
  std::vector<double> upward = bumps<Real>(gamma, along(grid, 1), along(centres, 1));
  for (std::size_t first = 0; first < upward.size(); first += count) {
    for (std::size_t s = 0; s < count; ++s) upward[first + s] *= weights[s];
  }
  dot_products<Real>(across).for_each_row(Points(count, std::move(upward)), [&](std::size_t row, const Real* sums) {
    const std::span line = values.subspan(row * grid.columns, grid.columns);
    for (std::size_t column = 0; column < line.size(); ++column) line[column] += sums[column];
  });
}

template std::vector<double> bumps<float>(double, const Points&, const Points&);
template std::vector<double> bumps<double>(double, const Points&, const Points&);
template void add_bumps<float>(double, const Points&, std::span<const double>, const Grid&, std::span<double>);
template void add_bumps<double>(double, const Points&, std::span<const double>, const Grid&, std::span<double>);

}  // namespace svm
