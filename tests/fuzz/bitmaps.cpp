// The input is a path, a line break, and the start of a bitmap, which blank lines of pixels fill up.
#include "data/read/bitmaps.hpp"

#include <algorithm>

#include "selection_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string input = fuzz::as_text(bytes, size);
  std::string_view rest = input;
  const std::string path(data::take_until(rest, '\n'));
  const auto filled = [](std::string bitmap) {
    while (std::ranges::count(bitmap, '\n') < std::ptrdiff_t{data::bitmap_side}) {
      bitmap += std::string(data::bitmap_side, '0') + '\n';
    }
    return bitmap;
  };
  if (data::entry_kind(path) == data::EntryKind::junk) return 0;
  const auto tables = data::read_bitmaps({{path, filled(std::string(rest))}, {"train/1_0.txt", filled("")}});
  fuzz::check_selection(tables.transform([](const data::Tables& read) { return read.test.value_or(read.training); }));
  return 0;
}
