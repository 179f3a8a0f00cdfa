// Whitespace text, and cells as they come from the CSV splitter.
#include <algorithm>

#include "data/read/columns.hpp"
#include "data/read/layout.hpp"
#include "selection_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  std::string contents = fuzz::as_text(bytes, size);
  const text::Result<data::Layout> layout = data::find_layout(contents, std::nullopt);
  if (!layout) return 0;
  fuzz::check_selection(data::read_columns(data::Grid::from_whitespace(contents), data::Format::whitespace, {}));
  std::ranges::replace(contents, layout->separator, data::Grid::cell_end);
  std::ranges::replace(contents, '\n', data::Grid::row_end);
  const data::Grid grid(contents);
  for (const data::Hints hints : {data::Hints{}, data::Hints{true, ','}, data::Hints{false, '.'}}) {
    fuzz::check_selection(data::read_columns(grid, data::Format::delimited, hints));
  }
  return 0;
}
