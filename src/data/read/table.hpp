// A file as columns, before any is chosen as the label or as a feature.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "data/dataset.hpp"

namespace data {

namespace limits {
constexpr std::size_t bytes = 100'000'000;
constexpr std::size_t columns = 100'000;
}  // namespace limits

enum class Format : std::uint8_t { whitespace, delimited, sparse, bitmaps };
constexpr std::array<std::string_view, 4> format_names{"whitespace", "delimited", "libsvm", "bitmaps"};

enum class ColumnKind : std::uint8_t { number, text, row_number, empty };
constexpr std::array<std::string_view, 4> column_kind_names{"number", "text", "row-number", "empty"};

struct Column {
  std::string name;
  ColumnKind kind = ColumnKind::number;
  /// One for each row; NaN where the cell is no number.
  std::vector<double> numbers;
  /// The cells that are neither numbers nor missing, in their rows. Empty if there are none.
  std::vector<std::string> words;
  /// The sign, such as % or $, that was taken off its numbers.
  std::string unit{};  // NOLINT(readability-redundant-member-init): lets initialisers leave it out

  /// The cell as text, which is empty if it is missing. All spellings of a number give the same text.
  std::string cell(std::size_t row) const;
};

struct Table {
  Format format = Format::delimited;
  /// Whether the columns' names come from a header.
  bool named = false;
  std::vector<Column> columns;
  /// Each row's line in the file, from 1.
  svm::Indices lines;
  std::vector<text::Message> warnings;

  std::size_t size() const { return lines.size(); }
};

/// Whether a file of that many bytes is within the limit.
text::Result<void> check_bytes(double bytes);

/// Whether a table is within the limits. One of its columns is the label, which is not counted as values.
text::Result<void> check_table_size(std::size_t rows, std::size_t columns);

/// A label column, and after it columns of zeros that are named by numbers from `first_name`.
Table zero_table(Format format, const std::vector<std::string_view>& labels, std::size_t features,
                 std::size_t first_name);

}  // namespace data
