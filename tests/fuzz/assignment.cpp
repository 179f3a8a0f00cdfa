// The input is sealed first, or hardly any would pass the checksum.
#include "classroom/gradebook.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const auto assignment = classroom::read_assignment(scene::seal(scene::Kind::assignment, {bytes, size}));
  if (!assignment) return 0;
  classroom::HandIn hand_in;
  hand_in.answers.assign(assignment->tasks(), {.work = assignment->scene});
  classroom::mark_all(*assignment, hand_in);
  return 0;
}
