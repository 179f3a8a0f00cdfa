#include "data/read/outline.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "data/read/cell.hpp"
#include "svm/points.hpp"

namespace data {
namespace {

/// What a row holds in some columns.
struct Tally {
  std::size_t numbers = 0;
  std::size_t words = 0;
};

Tally tally(const Grid& grid, std::size_t row, const svm::Indices& columns) {
  Tally found;
  for (const std::size_t column : columns) {
    if (column >= grid.width(row)) break;
    const std::string_view cell = grid.cell(row, column);
    if (is_number(cell)) {
      ++found.numbers;
    } else if (!is_missing(cell)) {
      ++found.words;
    }
  }
  return found;
}

svm::Indices first_rows_with_numbers(const Grid& grid) {
  constexpr std::size_t enough = 200;
  svm::Indices rows;
  for (std::size_t row = 0; row < grid.size() && rows.size() < enough; ++row) {
    if (tally(grid, row, svm::all_indices(grid.width(row))).numbers > 0) rows.push_back(row);
  }
  return rows;
}

/// Of equally common widths, the greater: titles and notes are narrow.
std::size_t commonest(const svm::Indices& rows, auto width_of) {
  std::map<std::size_t, std::size_t, std::greater<>> counts;
  for (const std::size_t row : rows) ++counts[width_of(row)];
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

svm::Indices columns_of_numbers(const Grid& grid, const svm::Indices& rows, std::size_t width) {
  svm::Indices columns = svm::all_indices(width);
  std::erase_if(columns, [&](std::size_t column) {
    return 2 * std::ranges::count_if(rows, [&](std::size_t row) { return is_number(grid.cell(row, column)); }) <
           std::ssize(rows);
  });
  return columns;
}

/// pandas names columns 0, 1, 2, …, after an empty cell if it also writes the rows' numbers.
bool numbers_the_columns(const Grid& grid, std::size_t row) {
  const std::size_t offset = grid.cell(row, 0).empty() ? 1 : 0;
  std::size_t run = 0;
  while (grid.cell(row, offset + run) == std::to_string(run)) ++run;
  return offset + run >= (offset > 0 ? 3 : 4) && offset + run + 1 >= grid.filled_width(row);
}

/// Of the rows above the data, the one with the most different names. Groups and units repeat, or leave gaps.
std::optional<std::size_t> best_header(const Grid& grid, const Outline& outline, const svm::Indices& numeric) {
  std::optional<std::size_t> best;
  std::size_t most = 2;
  for (std::size_t row = 0; row < outline.first_row; ++row) {
    // R leaves out the name of its column of row numbers.
    const bool short_by_one = grid.width(row) + 1 == outline.filled_width && grid.cell(outline.first_row, 0) == "1" &&
                              row + 1 == outline.first_row && outline.filled_width > 3;
    if (grid.width(row) < outline.filled_width && !short_by_one) continue;
    if (2 * tally(grid, row, numeric).words < numeric.size()) continue;
    std::set<std::string_view> names;
    for (std::size_t column = 0; column < std::min(grid.width(row), outline.width); ++column) {
      const std::string_view name = grid.cell(row, column);
      if (!name.empty() && !name.starts_with('(') && !name.starts_with('[') && !is_number(name)) names.insert(name);
    }
    if (names.size() < most) continue;
    most = names.size();
    best = row;
  }
  return best;
}

}  // namespace

std::optional<Outline> find_outline(const Grid& grid, std::optional<bool> has_header) {
  svm::Indices rows = first_rows_with_numbers(grid);
  if (rows.empty()) return std::nullopt;
  Outline outline;
  outline.width = commonest(rows, [&](std::size_t row) { return grid.width(row); });
  outline.filled_width =
      std::min(outline.width, commonest(rows, [&](std::size_t row) { return grid.filled_width(row); }));
  std::erase_if(rows, [&](std::size_t row) { return grid.width(row) < outline.filled_width; });
  const svm::Indices numeric = columns_of_numbers(grid, rows, outline.width);

  const auto mostly_numbers = std::ranges::find_if(
      rows, [&](std::size_t row) { return 2 * tally(grid, row, numeric).numbers > numeric.size(); });
  outline.first_row = mostly_numbers == rows.end() ? rows[0] : *mostly_numbers;
  if (has_header != false) outline.header = best_header(grid, outline, numeric);

  // Rows just above may be data too, with gaps.
  const std::size_t top = outline.header ? *outline.header + 1 : 0;
  for (; outline.first_row > top; --outline.first_row) {
    const std::size_t above = outline.first_row - 1;
    const Tally found = tally(grid, above, numeric);
    const bool gaps_only =
        found.words == 0 && grid.width(above) >= outline.filled_width && grid.filled_width(above) > 1;
    if (!gaps_only && !(outline.header && found.numbers > 0)) break;
  }

  // Names may be numbers, such as years.
  const std::size_t first = outline.first_row;
  if (!outline.header &&
      has_header.value_or(tally(grid, first, numeric).words > 0 || numbers_the_columns(grid, first))) {
    outline.header = outline.first_row++;
  }
  return outline;
}

}  // namespace data
