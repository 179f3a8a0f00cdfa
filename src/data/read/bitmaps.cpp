#include "data/read/bitmaps.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "data/read/cell.hpp"

namespace data {
namespace {

std::string_view file_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

/// The innermost folder that says "train" or "test" decides.
bool in_test_folder(const TextFile& file) {
  const std::string folders = ascii_lower(file.path.substr(0, file.path.size() - file_name(file.path).size()));
  const std::size_t test = folders.rfind("test");
  const std::size_t train = folders.rfind("train");
  return test != std::string::npos && (train == std::string::npos || train < test);
}

text::Result<void> read_pixels(const TextFile& file, Table& table, std::size_t row) {
  std::size_t pixel = 0;
  std::string_view rest = file.contents;
  for (std::size_t line = 1; !rest.empty(); ++line) {
    const std::string_view digits = trimmed(take_until(rest, '\n'));
    if (digits.empty()) continue;
    if (digits.size() != bitmap_side || digits.find_first_not_of("01") != std::string_view::npos ||
        pixel == bitmap_side * bitmap_side) {
      return text::failure("read.bitmap_line", file.path, line);
    }
    for (const char digit : digits) table.columns[++pixel].numbers[row] = digit - '0';
  }
  if (pixel < bitmap_side * bitmap_side) return text::failure("read.bitmap_short", file.path, pixel / bitmap_side);
  return {};
}

text::Result<Table> bitmap_table(std::span<const TextFile> files) {
  std::vector<std::string_view> labels;
  for (const TextFile& file : files) {
    const std::string_view name = file_name(file.path);
    labels.push_back(name.substr(0, name.rfind('_')));
  }
  Table table = zero_table(Format::bitmaps, labels, bitmap_side * bitmap_side, 1);
  for (std::size_t row = 0; row < files.size(); ++row) {
    if (const auto read = read_pixels(files[row], table, row); !read) return std::unexpected(read.error());
  }
  return table;
}

}  // namespace

EntryKind entry_kind(std::string_view path) {
  const std::string name = ascii_lower(file_name(path));
  if (name == "[content_types].xml" || name == "content.xml" || name.ends_with(".iwa")) return EntryKind::workbook_part;
  if (name.empty() || name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini" || name == "icon\r" ||
      path.contains("__MACOSX")) {
    return EntryKind::junk;
  }
  const std::size_t bar = name.rfind('_');
  const bool numbered = bar != std::string::npos && bar > 0 && name[bar + 1] >= '0' && name[bar + 1] <= '9';
  return numbered && name.ends_with(".txt") ? EntryKind::bitmap : EntryKind::other;
}

text::Result<Tables> read_bitmaps(std::vector<TextFile> files) {
  if (const auto fits = check_size(files.size(), bitmap_side * bitmap_side); !fits) {
    return std::unexpected(fits.error());
  }
  // The rows' order must not depend on the program that listed the files.
  std::ranges::sort(files, {}, &TextFile::path);
  const std::span<const TextFile> test = std::ranges::stable_partition(files, std::not_fn(in_test_folder));
  if (test.empty() || test.size() == files.size()) {
    return bitmap_table(files).transform([](Table all) { return Tables{std::move(all), std::nullopt}; });
  }
  return bitmap_table(std::span(files).first(files.size() - test.size())).and_then([&](Table training) {
    return bitmap_table(test).transform([&](Table rest) { return Tables{std::move(training), std::move(rest)}; });
  });
}

}  // namespace data
