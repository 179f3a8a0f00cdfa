// What can be read must survive being written and read again.
#include <cstdlib>

#include "classroom/assignment.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const auto progress = classroom::read_progress(scene::seal(scene::Kind::progress, {bytes, size}));
  if (progress && !classroom::read_progress(classroom::write_progress(*progress))) std::abort();
  return 0;
}
