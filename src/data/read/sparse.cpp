#include "data/read/sparse.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "data/read/cell.hpp"

namespace data {
namespace {

struct SparseRow {
  std::size_t line = 0;
  std::string_view entries;
};

/// Calls `use` with each index and the text of its value.
text::Result<void> for_each_entry(SparseRow row, auto use) {
  for (std::string_view entry = take_word(row.entries); !entry.empty(); entry = take_word(row.entries)) {
    if (entry.starts_with("qid:")) continue;
    std::string_view value = entry;
    const std::string_view digits = take_until(value, ':');
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
    if (error == std::errc::result_out_of_range || index >= limits::columns) {
      return text::failure("read.too_many_columns", limits::columns);
    }
    if (error != std::errc{} || end != digits.data() + digits.size() || !entry.contains(':') || !use(index, value)) {
      return text::failure("read.sparse_entry", row.line, excerpt(entry));
    }
  }
  return {};
}

}  // namespace

text::Result<Table> read_sparse(std::string_view contents) {
  std::vector<SparseRow> rows;
  std::vector<std::string_view> labels;
  std::size_t lowest = 1;
  std::size_t highest = 0;
  for (std::size_t line = 1; !contents.empty() && rows.size() <= limits::rows; ++line) {
    std::string_view whole = take_until(contents, '\n');
    SparseRow row{.line = line, .entries = take_until(whole, '#')};
    const std::string_view label = take_word(row.entries);
    if (label.empty() || label.starts_with("```")) continue;
    if (label.contains(':') || label.contains(',')) return text::failure("read.sparse_label", line, excerpt(label));
    const auto measured = for_each_entry(row, [&](std::size_t index, std::string_view) {
      lowest = std::min(lowest, index);
      highest = std::max(highest, index);
      return true;
    });
    if (!measured) return std::unexpected(measured.error());
    rows.push_back(row);
    labels.push_back(cell_content(label));
  }
  const std::size_t features = highest + 1 - lowest;
  if (const auto fits = check_table_size(rows.size(), features + 1); !fits) return std::unexpected(fits.error());

  Table table = zero_table(Format::sparse, labels, features, lowest);
  svm::Indices last_seen_on(highest + 1);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t line = table.lines[i] = rows[i].line;
    const auto filled = for_each_entry(rows[i], [&](std::size_t index, std::string_view value) {
      const std::optional<double> number = cell_number(value, '.');
      table.columns[1 + index - lowest].numbers[i] = number.value_or(NAN);
      return std::exchange(last_seen_on[index], line) != line && !value.contains(',') && (number || is_missing(value));
    });
    if (!filled) return std::unexpected(filled.error());
  }
  return table;
}

}  // namespace data
