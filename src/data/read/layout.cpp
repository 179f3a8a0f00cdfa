#include "data/read/layout.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "data/read/cell.hpp"

namespace data {
namespace {

using Lines = std::vector<std::string_view>;

/// The first lines that could be data.
Lines sample_lines(std::string_view contents) {
  constexpr std::size_t enough = 200;
  constexpr std::size_t longest = 100'000;
  Lines lines;
  while (!contents.empty() && lines.size() < enough) {
    const std::string_view line = trimmed(take_until(contents, '\n')).substr(0, longest);
    if (line.find_first_of("0123456789") != std::string_view::npos && !line.starts_with('#')) lines.push_back(line);
  }
  return lines;
}

std::size_t count_unquoted(std::string_view line, char separator) {
  std::size_t count = 0;
  bool quoted = false;
  for (const char letter : line) {
    quoted ^= letter == '"';
    if (letter == separator && !quoted) ++count;
  }
  return count;
}

std::size_t count_words(std::string_view line) {
  std::size_t count = 0;
  while (!take_word(line).empty()) ++count;
  return count;
}

/// As in "+1 3:0.5 7:1". A time of day among other columns is not.
bool is_sparse_line(std::string_view line) {
  line = take_until(line, '#');
  take_word(line);
  const std::string_view entry = take_word(line);
  const std::string_view next = take_word(line);
  const std::string_view index = entry.substr(0, entry.find(':'));
  return entry.contains(':') && !entry.contains(';') && std::ranges::count(entry, ',') <= 1 &&
         (index == "qid" || is_number(index)) && (next.empty() || next.contains(':'));
}

/// As in "3,5 1,25 a".
bool commas_are_decimal(std::string_view line) {
  if (count_words(line) < 2) return false;
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    if (word.contains(',') && (word.starts_with(',') || word.ends_with(',') || !is_number(word))) return false;
  }
  return true;
}

/// Whether tabs and spaces only line the columns up, so that two tabs do not mean an empty cell.
bool tabs_only_align(const Lines& lines) {
  std::set<std::size_t> by_tabs;
  std::set<std::size_t> by_words;
  for (const std::string_view line : lines) {
    if (std::string_view rest = line; !is_number(take_word(rest))) continue;
    by_tabs.insert(count_unquoted(line, '\t'));
    by_words.insert(count_words(line));
  }
  return by_words.size() == 1 && by_tabs.size() > 1;
}

char likely_separator(const Lines& lines) {
  // Commas come last, as they also occur inside numbers and words.
  for (const char separator : {'\t', ';', '|', ','}) {
    const auto divided = std::ranges::count_if(lines, [&](std::string_view line) {
      return count_unquoted(line, separator) > 0 && !(separator == ',' && commas_are_decimal(line));
    });
    if (2 * divided < std::ssize(lines) || divided == 0) continue;
    return separator == '\t' && tabs_only_align(lines) ? ' ' : separator;
  }
  return ' ';
}

/// As a Chinese keyboard types them: "3.5，1.2，a". One among words, in a line that has other separators, is just text.
bool has_wide_commas(std::string_view line) {
  constexpr std::string_view wide = "，";
  if (!line.contains(wide)) return false;
  const bool has_no_other = !line.contains(',') && count_words(line) == 1;
  bool quoted = false;
  for (std::size_t at = 0, cell = 0; at < line.size(); ++at) {
    quoted ^= line[at] == '"';
    if (line[at] == ',') cell = at + 1;
    if (quoted || !line.substr(at).starts_with(wide)) continue;
    // Only the first one in a cell can follow a number.
    if (has_no_other || (cell < at && is_number(trimmed(line.substr(cell, at - cell))))) return true;
    cell = line.size();
  }
  return false;
}

/// A rough count, before the cells take any memory. Blank lines, headers and quoted separators are allowed for.
text::Result<void> check_extent(std::string_view contents, char separator) {
  constexpr std::size_t most_lines = 11 * limits::rows;
  if (std::cmp_greater(std::ranges::count(contents, '\n'), most_lines)) return check_size(most_lines, 0);
  std::size_t cells = 0;
  while (!contents.empty()) {
    const std::string_view line = take_until(contents, '\n');
    const std::size_t width = separator == ' ' ? count_words(line) : count_unquoted(line, separator);
    if (width > limits::columns) return check_table_size(1, width);
    cells += width;
  }
  if (cells > limits::values + (2 * limits::rows)) return text::failure("read.too_many_cells", limits::values);
  return {};
}

}  // namespace

text::Result<Layout> find_layout(std::string_view contents, std::optional<char> separator) {
  if (trimmed(contents).empty()) return text::failure("read.empty");
  const Lines lines = sample_lines(contents);
  // A row of zeros is a label alone.
  const auto with_values = std::ranges::count_if(lines, [](std::string_view line) { return count_words(line) > 1; });
  if (!separator && 2 * std::ranges::count_if(lines, is_sparse_line) > with_values) {
    return Layout{.format = Format::sparse, .separator = ' '};
  }
  char chosen = separator ? *separator : likely_separator(lines);
  const bool wide_commas =
      (chosen == ',' || (chosen == ' ' && !separator)) && std::ranges::any_of(lines, has_wide_commas);
  if (wide_commas) chosen = ',';
  return check_extent(contents, chosen).transform([&] {
    return Layout{.format = chosen == ' ' ? Format::whitespace : Format::delimited,
                  .separator = chosen,
                  .wide_commas = wide_commas};
  });
}

}  // namespace data
