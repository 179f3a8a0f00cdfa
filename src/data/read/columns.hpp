#pragma once

#include <optional>

#include "data/read/grid.hpp"
#include "data/read/table.hpp"

namespace data {

/// What the user says where the file leaves it open.
struct Hints {
  std::optional<bool> header;
  std::optional<char> decimal_mark;
};

/// Finds the table in a grid, and reads its cells as numbers and words.
text::Result<Table> read_columns(const Grid& grid, Format format, const Hints& hints);

}  // namespace data
