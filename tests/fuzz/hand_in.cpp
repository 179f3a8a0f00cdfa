// The first byte chooses the assignment's exercise. The rest is sealed, or hardly any would pass the checksum.
#include "classroom/exercises/catalogue.hpp"
#include "classroom/gradebook.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  classroom::Assignment assignment;
  assignment.scene = scene::opening_scene();
  assignment.goals = {{}};
  assignment.exercises = {bytes[0] % classroom::exercises().size()};
  classroom::Gradebook book(assignment);
  book.add(scene::seal(scene::Kind::hand_in, {bytes + 1, size - 1}), "");
  return book.csv().empty() ? -1 : 0;
}
