#pragma once

#include <optional>
#include <string_view>

#include "data/read/table.hpp"

namespace data {

/// How a text's lines divide into cells.
struct Layout {
  Format format = Format::whitespace;
  char separator = ' ';
  /// Whether full-width commas divide cells too.
  bool wide_commas = false;
};

/// Judges by the first lines, unless the separator is given. Refuses a text that is plainly past the limits.
text::Result<Layout> find_layout(std::string_view contents, std::optional<char> separator);

}  // namespace data
