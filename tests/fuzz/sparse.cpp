#include "data/read/sparse.hpp"

#include "selection_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  fuzz::check_selection(data::read_sparse(fuzz::as_text(bytes, size)));
  return 0;
}
