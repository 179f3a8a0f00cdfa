#pragma once

#include <optional>

#include "data/read/table.hpp"

namespace data {

struct LabelGuess {
  std::size_t column = 0;
  /// Another column that would do as well.
  std::optional<std::size_t> rival;
};

/// The column that most looks like classes: by its name, or else by holding a few words or whole numbers.
std::optional<LabelGuess> guess_label(const Table& table);

}  // namespace data
