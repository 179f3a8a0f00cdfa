#pragma once

#include <array>
#include <span>
#include <vector>

namespace data {

/// A closed path, as columns and rows of a grid.
using Loop = std::vector<std::array<double, 2>>;

/// The outlines of where values on a grid are above 0, by marching squares. They close along the grid's edge.
std::vector<Loop> outlines(std::span<const double> values, std::size_t columns);

}  // namespace data
