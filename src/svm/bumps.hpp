// In the plane, exp(−γ‖x − z‖²) is a bump along one axis times a bump along the other. On a grid that makes one product
// per node in place of one exp.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "svm/points.hpp"

namespace svm {

/// Evenly spaced places in the plane: node (column, row) lies at (left + column·step_x, bottom + row·step_y).
struct Grid {
  double left = 0;
  double bottom = 0;
  double step_x = 1;
  double step_y = 1;
  std::size_t columns = 0;
  std::size_t rows = 0;

  bool operator==(const Grid&) const = default;
};

/// The places of the grid's columns (axis 0) or rows (axis 1), or of some points along that axis.
Points along(const Grid& grid, std::size_t axis);
Points along(const Points& points, std::size_t axis);

/// exp(−γ(place − centre)²) on one axis: place after place, centre after centre. Values that `Real` could not tell from
/// zero in a sum are zero.
template <typename Real>
std::vector<double> bumps(double gamma, const Points& places, const Points& centres);

/// Adds Σₛ weights[s] · exp(−γ‖node − centres[s]‖²) to each node's value: row after row, from the bottom.
template <typename Real>
void add_bumps(double gamma, const Points& centres, std::span<const double> weights, const Grid& grid,
               std::span<double> values);

}  // namespace svm
