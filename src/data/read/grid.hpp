#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace data {

/// A file's cells as text, without its blank rows. Rows may differ in length.
class Grid {
 public:
  /// ASCII's own separators, between which the cells come from the CSV splitter.
  static constexpr char cell_end = '\x1f';
  static constexpr char row_end = '\x1e';

  explicit Grid(std::string cells);
  /// Splits lines at runs of spaces and tabs, and drops # comments.
  static Grid from_whitespace(std::string_view contents);

  std::size_t size() const { return rows_.size(); }
  std::size_t line(std::size_t row) const { return rows_[row].line; }
  std::size_t width(std::size_t row) const { return rows_[row].width; }
  /// The width up to the last cell that is not empty.
  std::size_t filled_width(std::size_t row) const { return rows_[row].filled_width; }
  /// Trimmed, and empty past the row's end.
  std::string_view cell(std::size_t row, std::size_t column) const;
  bool contains(char letter) const { return cells_.contains(letter); }

 private:
  struct Row {
    std::size_t first_cell = 0;
    std::size_t width = 0;
    std::size_t filled_width = 0;
    std::size_t line = 0;
  };

  std::string cells_;
  /// Where each cell of a row starts, and then where one more would.
  std::vector<std::uint32_t> starts_;
  std::vector<Row> rows_;
};

}  // namespace data
