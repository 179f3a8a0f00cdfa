#pragma once

#include <cstdint>
#include <cstdlib>

#include "data/read/cell.hpp"
#include "data/read/selection.hpp"

namespace fuzz {

inline std::string as_text(const std::uint8_t* bytes, std::size_t size) { return {bytes, bytes + size}; }

/// Whatever is accepted must account for every row, and read the same as its own test file.
inline void check_selection(const text::Result<data::Table>& table) {
  if (!table) return;
  const auto selection = data::select(*table, {}, data::ascii_lower);
  if (!selection) return;
  const svm::Samples& samples = selection->dataset.samples;
  if (samples.x.size() != samples.size() || samples.size() + selection->rows_left_out != table->size()) std::abort();
  const auto again = data::select_like(*table, selection->pattern, data::ascii_lower);
  if (!again || again->dataset != selection->dataset) std::abort();
}

}  // namespace fuzz
