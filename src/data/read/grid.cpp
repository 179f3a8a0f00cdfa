#include "data/read/grid.hpp"

#include <algorithm>
#include <utility>

#include "data/read/cell.hpp"

namespace data {

Grid::Grid(std::string cells) : cells_(std::move(cells)) {
  std::size_t line = 1;
  for (std::string_view rest = cells_; !rest.empty();) {
    auto start = static_cast<std::uint32_t>(cells_.size() - rest.size());
    std::string_view record = take_until(rest, row_end);
    Row row{.first_cell = starts_.size(), .width = 0, .filled_width = 0, .line = line};
    line += 1 + static_cast<std::size_t>(std::ranges::count(record, '\n'));
    const std::size_t width = 1 + static_cast<std::size_t>(std::ranges::count(record, cell_end));
    while (row.width < width) {
      const std::string_view cell = take_until(record, cell_end);
      starts_.push_back(start);
      start += static_cast<std::uint32_t>(cell.size()) + 1;
      ++row.width;
      if (!cell_content(cell).empty()) row.filled_width = row.width;
    }
    starts_.push_back(start);
    if (row.filled_width > 0) {
      rows_.push_back(row);
    } else {
      starts_.resize(row.first_cell);
    }
  }
}

Grid Grid::from_whitespace(std::string_view contents) {
  std::string cells;
  bool in_data = false;
  while (!contents.empty()) {
    std::string_view line = trimmed(take_until(contents, '\n'));
    const bool comment = line.starts_with('#') && !line.starts_with("#N/A");
    if (comment) line.remove_prefix(1);
    const std::size_t start = cells.size();
    for (std::string_view word = take_word(line); !word.empty() && word != "#"; word = take_word(line)) {
      const bool data = in_data || is_number(word);
      // NumPy writes the header as a comment, so one of words alone stays if it is above the data.
      if (comment && data) {
        cells.resize(start);
        break;
      }
      in_data = data;
      if (cells.size() > start) cells += cell_end;
      cells += word;
    }
    cells += row_end;
  }
  return Grid(std::move(cells));
}

std::string_view Grid::cell(std::size_t row, std::size_t column) const {
  if (column >= rows_[row].width) return {};
  const std::size_t k = rows_[row].first_cell + column;
  return cell_content(std::string_view(cells_).substr(starts_[k], starts_[k + 1] - starts_[k] - 1));
}

}  // namespace data
