#pragma once

#include <optional>

#include "data/read/grid.hpp"

namespace data {

/// Where the table lies in a grid that may also hold a title, notes and units.
struct Outline {
  std::optional<std::size_t> header;
  std::size_t first_row = 0;
  /// What most rows of data have, with and without empty cells at their end.
  std::size_t width = 0;
  std::size_t filled_width = 0;
};

/// Nothing if the grid has no rows of numbers. `has_header` overrules the guess.
std::optional<Outline> find_outline(const Grid& grid, std::optional<bool> has_header);

}  // namespace data
