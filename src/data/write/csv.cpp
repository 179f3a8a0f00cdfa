#include "data/write/csv.hpp"

#include <algorithm>
#include <utility>

#include "text/numbers.hpp"

namespace data {

bool needs_byte_order_mark(std::string_view words) {
  return std::ranges::any_of(words, [](char letter) { return (letter & 0x80) != 0; });
}

CsvWriter& CsvWriter::cell(std::string_view words) {
  const std::size_t first = words.find_first_not_of(" \t\r\n");
  const bool formula =
      first != std::string_view::npos && std::string_view("=+-@").contains(words[first]) && !text::parse_number(words);
  std::string written = formula ? "'" : "";
  for (const char letter : words) written.append(letter == '"' ? 2 : 1, letter);
  return append(words.find_first_of(",;\"\t\r\n") == std::string_view::npos ? written : '"' + written + '"');
}

CsvWriter& CsvWriter::cell(double number) { return append(text::exact(number)); }

CsvWriter& CsvWriter::append(std::string_view written) {
  if (std::exchange(in_row_, true)) contents_ += ',';
  contents_ += written;
  return *this;
}

void CsvWriter::end_row() {
  contents_ += "\r\n";
  in_row_ = false;
}

std::string CsvWriter::contents() const {
  return std::string(needs_byte_order_mark(contents_) ? byte_order_mark : "") + contents_;
}

}  // namespace data
