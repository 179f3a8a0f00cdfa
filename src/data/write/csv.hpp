#pragma once

#include <string>
#include <string_view>

namespace data {

constexpr std::string_view byte_order_mark = "\ufeff";

/// Whether CSV that holds these words needs the mark.
bool needs_byte_order_mark(std::string_view words);

/// Writes CSV cell by cell.
class CsvWriter {
 public:
  /// Words that a spreadsheet would run as a formula get an apostrophe before them.
  CsvWriter& cell(std::string_view words);
  /// With every digit.
  CsvWriter& cell(double number);
  void end_row();
  /// With a byte order mark if it is not all ASCII, or Excel would misread it.
  std::string contents() const;
  /// Without that mark, for rows that go on from others.
  const std::string& rows() const { return contents_; }

 private:
  CsvWriter& append(std::string_view written);

  std::string contents_;
  bool in_row_ = false;
};

}  // namespace data
