#include "classroom/assignment.hpp"

#include <algorithm>
#include <cmath>

#include "classroom/exercises/catalogue.hpp"
#include "scene/store/scene_format.hpp"

namespace scene {

// In the namespace of Archive, so that the templates in bytes.hpp find them.
// NOLINTBEGIN(misc-use-anonymous-namespace)
static void transfer(Archive& archive, Scene& scene) {
  const Bytes written = archive.reading() ? Bytes{} : write_scene(scene);
  std::string packed(written.begin(), written.end());
  transfer(archive, packed);
  if (!archive.reading()) return;
  const text::Result<Scene> read = read_scene(Bytes(packed.begin(), packed.end()));
  archive.require_known(read || read.error().key != "store.newer");
  if (archive.require(read && classroom::is_small(*read))) scene = *read;
}

static void transfer(Archive& archive, classroom::Goal& goal) {
  transfer_all(archive, goal.figure, goal.at_least, goal.value);
  archive.require_known(goal.figure <= classroom::last_goal_figure);
  archive.require(std::isfinite(goal.value));
}

static void transfer(Archive& archive, classroom::Answer& answer) {
  transfer_all(archive, answer.typed, answer.chosen, answer.work);
  archive.require(
      std::ranges::is_sorted(answer.chosen, std::less_equal{}) &&
      std::ranges::all_of(answer.typed, [](const auto& words) { return words.size() <= classroom::limits::typed; }));
}

static void transfer(Archive& archive, classroom::Assignment& value) {
  transfer_all(archive, value.title, value.prompt, value.scene, value.restrictions.hidden.bits,
               value.restrictions.locked.bits, value.goals, value.exercises);
}

static void transfer(Archive& archive, classroom::HandIn& value) {
  transfer_all(archive, value.claimed_score, value.assignment, value.student);
  std::size_t count = value.answers.size();
  transfer(archive, count);
  if (!archive.require(count <= classroom::limits::tasks && value.student.size() <= classroom::limits::name)) return;
  value.answers.resize(count);
  for (classroom::Answer& answer : value.answers) transfer(archive, answer);
}

static void transfer(Archive& archive, classroom::Progress& value) {
  transfer_all(archive, value.seed, value.solved, value.answer);
}
// NOLINTEND(misc-use-anonymous-namespace)

}  // namespace scene

namespace classroom {
namespace {

using scene::Kind;

Bytes write_sealed(Kind kind, auto& value) {
  scene::Archive archive;
  transfer(archive, value);
  return scene::seal(kind, archive.written());
}

template <typename Value>
text::Result<Value> read_sealed(Kind kind, ByteSpan bytes) {
  return scene::unseal(kind, bytes).and_then([](ByteSpan body) -> text::Result<Value> {
    scene::Archive archive(body);
    Value value;
    transfer(archive, value);
    if (!archive.require(archive.bytes_left() == 0)) return text::failure(archive.fault());
    return value;
  });
}

text::Result<void> check_assignment(const Assignment& assignment) {
  if (assignment.title.size() > limits::name || assignment.prompt.size() > limits::prompt)
    return text::failure("assignment.too_long");
  if (assignment.tasks() > limits::tasks) return text::failure("assignment.too_many", limits::tasks);
  if (!is_small(assignment.scene)) return text::failure("assignment.too_large", most_points, most_values);
  if (std::ranges::any_of(assignment.exercises, [](std::size_t k) { return k >= exercises().size(); }))
    return text::failure("store.newer");
  return {};
}

}  // namespace

scene::Restrictions restrictions_of(const Assignment& assignment) {
  using scene::Part;
  scene::Parts hidden = assignment.restrictions.hidden;
  if (hidden.meets(scene::result_parts)) hidden = hidden | scene::parts({Part::views, Part::table});
  const scene::Parts locked = hidden | assignment.restrictions.locked;
  if (locked.has(Part::points)) hidden = hidden | scene::parts({Part::points, Part::examples});
  return {.hidden = hidden, .locked = locked};
}

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char letter : name) {
    if (letter != ' ') plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return plain;
}

Question question_of(const Assignment& assignment, std::size_t task, std::string_view student) {
  if (task < assignment.goals.size())
    return goal_question(assignment.scene, restrictions_of(assignment), assignment.goals[task]);
  const std::string name = plain_name(student);
  const std::uint32_t seed = assignment.fingerprint ^ scene::fingerprint(Bytes(name.begin(), name.end()));
  return pose(assignment.exercises[task - assignment.goals.size()], seed + static_cast<std::uint32_t>(task));
}

text::Result<Bytes> write_assignment(Assignment assignment) {
  for (const Goal& goal : assignment.goals) {
    if (assignment.scene.viewing.view == scene::View::digits || assignment.scene.data->classes.size() > 2)
      return text::failure("assignment.no_goals_here");
    if (goal.figure == Figure::test_error && scene::prepared(assignment.scene)->test_rows.empty())
      return text::failure("assignment.no_test_set");
  }
  return check_assignment(assignment).transform([&] { return write_sealed(Kind::assignment, assignment); });
}

text::Result<Assignment> read_assignment(ByteSpan bytes) {
  return read_sealed<Assignment>(Kind::assignment, bytes).and_then([&](Assignment assignment) {
    assignment.fingerprint = scene::fingerprint(bytes);
    return check_assignment(assignment).transform([&] { return assignment; });
  });
}

Bytes write_hand_in(HandIn hand_in) { return write_sealed(Kind::hand_in, hand_in); }
text::Result<HandIn> read_hand_in(ByteSpan bytes) { return read_sealed<HandIn>(Kind::hand_in, bytes); }
Bytes write_progress(Progress progress) { return write_sealed(Kind::progress, progress); }
text::Result<Progress> read_progress(ByteSpan bytes) { return read_sealed<Progress>(Kind::progress, bytes); }

}  // namespace classroom
