#include "text/characters.hpp"

#include <algorithm>
#include <array>

namespace text {
namespace {

constexpr std::array<std::string_view, 6> wide_spaces{"\u00a0", "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff"};

bool is_blank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

std::size_t trailing_space(std::string_view words) {
  if (words.empty()) return 0;
  if (is_ascii(words.back())) return is_blank(words.back()) ? 1 : 0;
  const auto found = std::ranges::find_if(wide_spaces, [&](std::string_view wide) { return words.ends_with(wide); });
  return found == wide_spaces.end() ? 0 : found->size();
}

}  // namespace

std::size_t leading_space(std::string_view words) {
  if (words.empty()) return 0;
  if (is_ascii(words[0])) return is_blank(words[0]) ? 1 : 0;
  const auto found = std::ranges::find_if(wide_spaces, [&](std::string_view wide) { return words.starts_with(wide); });
  return found == wide_spaces.end() ? 0 : found->size();
}

std::string_view trimmed(std::string_view words) {
  while (const std::size_t space = leading_space(words)) words.remove_prefix(space);
  while (const std::size_t space = trailing_space(words)) words.remove_suffix(space);
  return words;
}

std::string in_ascii(std::string_view words) {
  std::string plain;
  while (!words.empty()) {
    std::size_t length = 3;
    if (const std::size_t space = leading_space(words)) {
      plain += ' ';
      length = space;
    } else if (words.starts_with("−") || words.starts_with("–")) {
      plain += '-';
    } else if (words.size() >= 3 && words.starts_with("\xef\xbc")) {
      plain += static_cast<char>(' ' + (words[2] & 0x3f));
    } else {
      plain += words[0];
      length = 1;
    }
    words.remove_prefix(length);
  }
  return plain;
}

}  // namespace text
