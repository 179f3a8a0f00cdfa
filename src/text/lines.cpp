#include "text/lines.hpp"

#include <algorithm>
#include <bit>

namespace text {
namespace {

std::string_view first_character(std::string_view words) {
  return words.substr(0, static_cast<std::size_t>(std::max(1, std::countl_one(static_cast<unsigned char>(words[0])))));
}

/// The characters, and their full-width punctuation. UTF-8 sorts as its code points do.
bool is_chinese(std::string_view character) {
  if (character.size() != 3) return false;
  return (character >= "\u3000" && character <= "\u9fff") || (character >= "\uff00" && character <= "\uffef");
}

bool may_break_between(std::string_view before, std::string_view after) {
  constexpr std::string_view opening = "（《“‘(";
  constexpr std::string_view closing = "，。、；：？！）》”’…,.;:?!)% ";
  if (opening.contains(before) || closing.contains(after)) return false;
  return before == " " || is_chinese(before) || is_chinese(after);
}

/// The start of the text, up to the first place where a line may end.
std::string_view first_unbreakable(std::string_view words) {
  std::string_view last = first_character(words);
  std::size_t end = last.size();
  while (end < words.size() && last != "\n") {
    const std::string_view next = first_character(words.substr(end));
    if (may_break_between(last, next)) break;
    last = next;
    end += next.size();
  }
  return words.substr(0, end);
}

}  // namespace

bool has_chinese(std::string_view words) {
  for (; !words.empty(); words.remove_prefix(first_character(words).size())) {
    if (is_chinese(first_character(words))) return true;
  }
  return false;
}

std::string break_lines(std::string_view words, float width, const std::function<float(std::string_view)>& width_of) {
  std::string lines;
  float used = 0;
  while (!words.empty()) {
    const std::string_view piece = first_unbreakable(words);
    words.remove_prefix(piece.size());
    const float needed = width_of(piece);
    if (used > 0 && used + needed > width) {
      lines += '\n';
      used = 0;
    }
    lines += piece;
    used = piece.ends_with('\n') ? 0 : used + needed;
  }
  return lines;
}

}  // namespace text
