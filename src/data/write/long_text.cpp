#include "data/write/long_text.hpp"

#include <utility>

namespace data {

LongText& LongText::add(std::string words) {
  return add_lines(1, [words = std::move(words)](std::size_t) { return words; });
}

LongText& LongText::add_lines(std::size_t count, std::function<std::string(std::size_t)> line) {
  if (count > 0) parts_.push_back({.count = count, .line = std::move(line)});
  return *this;
}

std::optional<std::string> LongText::next_piece() {
  constexpr std::size_t enough = 16'000;
  if (next_part_ == parts_.size()) return std::nullopt;
  std::string piece;
  while (piece.size() < enough && next_part_ < parts_.size()) {
    const Lines& part = parts_[next_part_];
    piece += part.line(next_line_);
    next_line_ = (next_line_ + 1) % part.count;
    if (next_line_ == 0) ++next_part_;
  }
  return piece;
}

std::string LongText::rest() {
  std::string whole;
  while (const std::optional<std::string> piece = next_piece()) whole += *piece;
  return whole;
}

}  // namespace data
