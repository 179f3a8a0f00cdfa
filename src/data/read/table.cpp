#include "data/read/table.hpp"

#include <cmath>

#include "data/read/cell.hpp"
#include "text/numbers.hpp"

namespace data {

std::string Column::cell(std::size_t row) const {
  if (!std::isnan(numbers[row])) return text::exact(numbers[row] + 0.0);
  return words.empty() ? std::string() : words[row];
}

text::Result<void> check_bytes(double bytes) {
  if (bytes > limits::bytes) return text::failure("read.too_large", limits::bytes / 1'000'000);
  return {};
}

text::Result<void> check_table_size(std::size_t rows, std::size_t columns) {
  if (columns > limits::columns) return text::failure("read.too_many_columns", limits::columns);
  return check_size(rows, columns == 0 ? 0 : columns - 1);
}

Table zero_table(Format format, const std::vector<std::string_view>& labels, std::size_t features,
                 std::size_t first_name) {
  Column label{.name = "label", .kind = ColumnKind::number, .numbers = {}, .words = {}};
  for (const std::string_view cell : labels) {
    const std::optional<double> number = cell_number(cell, '.');
    label.numbers.push_back(number.value_or(NAN));
    label.words.emplace_back(number || is_missing(cell) ? "" : cell);
    if (!label.words.back().empty()) label.kind = ColumnKind::text;
  }
  Table table{.format = format, .named = true, .columns = {}, .lines = svm::all_indices(labels.size()), .warnings = {}};
  for (std::size_t& line : table.lines) ++line;
  table.columns.push_back(std::move(label));
  for (std::size_t k = 0; k < features; ++k) {
    table.columns.push_back({.name = numbered_feature(first_name + k),
                             .kind = ColumnKind::number,
                             .numbers = std::vector<double>(labels.size()),
                             .words = {}});
  }
  return table;
}

}  // namespace data
