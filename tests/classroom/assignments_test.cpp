#include <fstream>

#include "answers.hpp"
#include "classroom/gradebook.hpp"
#include "classroom/lesson.hpp"
#include "scene/session.hpp"
#include "support/problems.hpp"

namespace {

using classroom::Assignment;
using classroom::Gradebook;
using scene::Part;

/// A goal that C = 0.01 meets, and five exercises.
Assignment sample_assignment() {
  Assignment draft;
  draft.title = "Week 3";
  draft.prompt = "Mind $C$.";
  draft.scene = classroom::directed(scene::opening_scene(), "example=overlapping").value();
  draft.restrictions = {.hidden = scene::parts({Part::optimum}), .locked = scene::parts({Part::points, Part::kernel})};
  draft.goals = {{.figure = classroom::Figure::margin, .at_least = true, .value = 3}};
  for (const char* name : {"rbf", "step", "support", "halve", "widest_line"})
    draft.exercises.push_back(answers::index_of(name));
  return classroom::read_assignment(classroom::write_assignment(draft).value()).value();
}

classroom::HandIn right_hand_in(const Assignment& assignment, const std::string& student) {
  classroom::HandIn hand_in{
      .claimed_score = assignment.tasks(), .assignment = assignment.fingerprint, .student = student, .answers = {}};
  for (std::size_t task = 0; task < assignment.tasks(); ++task)
    hand_in.answers.push_back(answers::right_for(classroom::question_of(assignment, task, student)));
  if (!assignment.goals.empty()) hand_in.answers[0].work = classroom::directed(assignment.scene, "C=0.01").value();
  return hand_in;
}

/// As it stands in a link. These files are never written again: every release must read them.
scene::Bytes stored_sample(const std::string& name) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  std::string code;
  std::ifstream("tests/classroom/samples/" + name + ".txt") >> code;
  scene::Bytes bytes;
  std::size_t bits = 0;
  std::size_t count = 0;
  for (const char letter : code) {
    bits = (bits << 6) | letters.find(letter);
    count += 6;
    if (count >= 8) bytes.push_back(static_cast<std::uint8_t>(bits >> (count -= 8)));
  }
  return bytes;
}

}  // namespace

TEST_CASE("assignments: 200 hand-ins are marked afresh") {
  const Assignment assignment = sample_assignment();
  Gradebook book(assignment);
  for (std::size_t k = 0; k < 200; ++k) {
    classroom::HandIn hand_in = right_hand_in(assignment, "Student " + std::to_string(k));
    hand_in.answers.resize(k % 7);
    const Gradebook::Row& row = book.add(classroom::write_hand_in(hand_in), "");
    CHECK(row.score() == k % 7);
    CHECK(row.standing == (k % 7 == 6 ? Gradebook::Standing::marked : Gradebook::Standing::score_differs));
  }
}

TEST_CASE("assignments: damaged, repeated, borrowed and foreign hand-ins are told apart") {
  using enum Gradebook::Standing;
  const Assignment assignment = sample_assignment();
  Gradebook book(assignment);
  classroom::HandIn hand_in = right_hand_in(assignment, "Student A");
  const scene::Bytes bytes = classroom::write_hand_in(hand_in);
  CHECK(book.add(bytes, "").standing == marked);
  for (std::size_t size = 0; size < bytes.size(); ++size) CHECK(book.add({bytes.data(), size}, "").standing == damaged);

  hand_in.student = "student  a";
  const Gradebook::Row again = book.add(classroom::write_hand_in(hand_in), "");
  CHECK(again.repeated);
  CHECK(again.score() == 6);
  ++hand_in.claimed_score;
  const Gradebook::Row edited = book.add(classroom::write_hand_in(hand_in), "");
  CHECK(edited.repeated);
  CHECK(edited.standing == score_differs);

  hand_in.student = "=Student B";
  CHECK(book.add(classroom::write_hand_in(hand_in), "").score() == 1);
  CHECK(book.csv().contains("'=Student B,1,6,1,0,0,0,0,0,"));
  ++hand_in.assignment;
  CHECK(book.add(classroom::write_hand_in(hand_in), "").standing == other_assignment);
}

TEST_CASE("assignments: a goal reached by changing what is locked does not count") {
  const Assignment assignment = sample_assignment();
  const classroom::Question goal = classroom::question_of(assignment, 0, "");
  const auto remark = [&](std::string_view directions) {
    return classroom::mark(goal, {.work = classroom::directed(assignment.scene, directions).value()}).remark.key;
  };
  CHECK(remark("") == "goal.missed");
  CHECK(remark("C=0.01") == "mark.right");
  CHECK(remark("C=0.01 erase=0") == "mark.locked");
}

TEST_CASE("assignments: locks hold, and the student's own scenes come back") {
  scene::Session session;
  const scene::Scene own = classroom::directed(session.scene(), "add=1,1,+").value();
  REQUIRE(session.open(own).has_value());
  const Assignment assignment = sample_assignment();
  session.borrow(assignment.scene, classroom::restrictions_of(assignment));
  CHECK(session.open(own).error().key == "import.locked");
  session.history.record(classroom::directed(session.scene(), "kernel=rbf").value());
  session.history.undo();
  CHECK(session.scene() == assignment.scene);
  session.history.record(classroom::directed(session.scene(), "C=2").value());
  CHECK(session.scene().cost == 2);

  session.give_back();
  CHECK(session.scene() == own);
  CHECK(session.history.can_undo());
}

TEST_CASE("assignments: what is too large is refused") {
  Assignment assignment = sample_assignment();
  assignment.goals[0].figure = classroom::Figure::test_error;
  CHECK(classroom::write_assignment(assignment).error().key == "assignment.no_test_set");
  assignment.goals.clear();
  assignment.scene = classroom::directed(assignment.scene, "size=501").value();
  CHECK(classroom::write_assignment(assignment).error().key == "assignment.too_large");
}

TEST_CASE("assignments: a stored assignment opens, and its stored hand-in is still right in every exercise") {
  const Assignment assignment = classroom::read_assignment(stored_sample("assignment")).value();
  const Assignment written = sample_assignment();
  CHECK(assignment.title == written.title);
  CHECK(assignment.prompt == written.prompt);
  CHECK(assignment.goals == written.goals);
  CHECK(assignment.restrictions == written.restrictions);
  CHECK(!scene::differ_in(scene::all_parts, assignment.scene, written.scene));
  const Gradebook::Row row = Gradebook(assignment).add(stored_sample("hand-in"), "");
  CHECK(row.student == "Student A");
  CHECK(row.standing == Gradebook::Standing::marked);
  CHECK(row.score() == 24);
}

TEST_CASE("assignments: stored progress opens") {
  const classroom::Progress progress = classroom::read_progress(stored_sample("progress")).value();
  CHECK(progress.solved);
  CHECK(classroom::mark(classroom::pose(answers::index_of("step"), progress.seed), progress.answer).right);
}

TEST_CASE("assignments: one from a newer release is not called damaged") {
  Assignment assignment = sample_assignment();
  assignment.goals[0].figure = classroom::Figure::final_dual;
  CHECK(classroom::read_assignment(classroom::write_assignment(assignment).value()).error().key == "store.newer");
}
