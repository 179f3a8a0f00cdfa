#include "data/read/cell.hpp"

#include <algorithm>
#include <array>

#include "text/numbers.hpp"

namespace data {
namespace {

using text::in_ascii;
using text::is_ascii;
using text::leading_space;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Also without the spaces around `part`, which lies in `cell`.
std::string without(std::string_view cell, std::string_view part) {
  const auto start = static_cast<std::size_t>(part.data() - cell.data());
  return std::string(trimmed(cell.substr(0, start))).append(trimmed(cell.substr(start + part.size())));
}

void move_minus_to_front(std::string& number) {
  if (number.starts_with('(') && number.ends_with(')')) {
    number.front() = '-';
    number.pop_back();
  } else if (number.ends_with('-')) {
    number.pop_back();
    number.insert(0, "-");
  }
}

/// Removes the separators of thousands, if they stand where such separators do.
bool ungroup(std::string& number, char mark) {
  const std::size_t first = number.find_first_of(mark == '.' ? ", '" : ". '");
  if (first == std::string::npos) return true;
  const char separator = number[first];
  const std::size_t start = number.find_first_not_of("+-");
  if (first == start || first - start > 3 || number[start] == '0' || number.find(mark) < first) return false;
  std::size_t at = first;
  for (; at < number.size() && number[at] == separator; at += 3) {
    number.erase(at, 1);
    if (std::ranges::count_if(std::string_view(number).substr(at, 3), is_digit) != 3) return false;
  }
  return at == number.size() || (number[at] == mark && !number.contains(separator));
}

}  // namespace

std::string_view cell_content(std::string_view cell) {
  if (!cell.empty() && is_digit(cell.front()) && is_digit(cell.back())) return cell;  // nearly every cell
  cell = trimmed(cell);
  if (cell.size() < 2) return cell;
  if ((cell[0] == '"' || cell[0] == '\'') && cell.back() == cell[0]) return trimmed(cell.substr(1, cell.size() - 2));
  return cell[0] == '\'' && std::string_view("=+-@").contains(cell[1]) ? cell.substr(1) : cell;
}

bool is_missing(std::string_view cell) {
  constexpr std::array<std::string_view, 11> spellings{"",    "?",    "NA",   "N/A",  "n/a", "NaN",
                                                       "nan", "NULL", "null", "<NA>", "#N/A"};
  const bool spreadsheet_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
  return spreadsheet_error || std::ranges::contains(spellings, cell);
}

std::string_view unit_sign(std::string_view cell) {
  constexpr std::array<std::string_view, 12> signs{"%", "％", "$", "€", "£", "¥", "￥", "₹", "₩", "₽", "元", "円"};
  constexpr auto measures = std::to_array<std::string_view>(
      {"mm", "cm", "m", "km", "in", "ft", "mg", "g", "kg", "lb", "ml", "L", "ms", "s", "min", "h", "°C", "°F"});
  if (std::ranges::all_of(cell, [](char letter) { return is_ascii(letter) && letter > '%'; })) return {};
  // Only after a space, as "4g" may well be a name.
  const std::string_view last_word = cell.substr(cell.rfind(' ') + 1);
  if (last_word != cell && std::ranges::contains(measures, last_word)) return last_word;
  const auto has_digit = [](std::string_view part) { return std::ranges::any_of(part, is_digit); };
  for (const std::string_view sign : signs) {
    const std::size_t at = cell.find(sign);
    if (at == std::string_view::npos) continue;
    if (!has_digit(cell.substr(0, at)) || !has_digit(cell.substr(at))) return cell.substr(at, sign.size());
  }
  return {};
}

std::optional<double> cell_number(std::string_view cell, char mark) {
  if (mark == '.') {
    if (const auto plain = text::parse_number(cell)) return plain;
  }
  constexpr std::size_t longest_number = 100;
  if (cell.empty() || cell.size() > longest_number || (cell[0] >= 'A' && is_ascii(cell[0]))) return std::nullopt;
  std::string number(cell);
  if (const std::string_view unit = unit_sign(cell); !unit.empty()) number = without(cell, unit);
  number = in_ascii(number);
  move_minus_to_front(number);
  if (!ungroup(number, mark)) return std::nullopt;
  if (mark == ',' && number.contains('.')) return std::nullopt;
  std::ranges::replace(number, mark, '.');
  return text::parse_number(number);
}

bool is_number(std::string_view cell) { return cell_number(cell, '.') || cell_number(cell, ','); }

std::string ascii_lower(std::string_view words) {
  std::string lower(words);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string excerpt(std::string_view words) {
  std::size_t length = 60;
  if (words.size() <= length) return std::string(words);
  while (length > 0 && (words[length] & 0xc0) == 0x80) --length;  // not inside a character
  return std::string(words.substr(0, length)) + "…";
}

std::string_view take_until(std::string_view& rest, char separator) {
  const std::string_view part = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  return part;
}

std::string_view take_word(std::string_view& rest) {
  while (const std::size_t space = leading_space(rest)) rest.remove_prefix(space);
  std::size_t end = rest.starts_with('"') ? rest.find('"', 1) : 0;
  if (end == std::string_view::npos) end = 0;
  while (end < rest.size() && leading_space(rest.substr(end)) == 0) ++end;
  const std::string_view word = rest.substr(0, end);
  rest.remove_prefix(end);
  return word;
}

}  // namespace data
