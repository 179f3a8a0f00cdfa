#include "classroom/gradebook.hpp"

#include "classroom/exercises/catalogue.hpp"
#include "data/write/csv.hpp"

namespace classroom {

std::vector<bool> mark_all(const Assignment& assignment, const HandIn& hand_in) {
  std::vector<bool> marks(assignment.tasks());
  for (std::size_t task = 0; task < std::min(marks.size(), hand_in.answers.size()); ++task)
    marks[task] = mark(question_of(assignment, task, hand_in.student), hand_in.answers[task]).right;
  return marks;
}

std::string Gradebook::Row::note() const {
  constexpr std::array keys{"standing.marked", "standing.score_differs", "standing.other_assignment",
                            "standing.damaged", "standing.newer"};
  const std::string words = text::tr(keys[std::to_underlying(standing)]);
  return repeated ? text::tr("standing.repeated") + (words.empty() ? "" : " · ") + words : words;
}

const Gradebook::Row& Gradebook::add(ByteSpan bytes, std::string_view source) {
  const text::Result<HandIn> hand_in = read_hand_in(bytes);
  if (!hand_in) {
    return rows_.emplace_back(hand_in.error().key == "store.newer" ? Standing::newer : Standing::damaged,
                              std::string(source));
  }
  if (hand_in->assignment != assignment_.fingerprint)
    return rows_.emplace_back(Standing::other_assignment, hand_in->student);

  Row row{.standing = Standing::marked, .student = hand_in->student, .marks = mark_all(assignment_, *hand_in)};
  if (row.score() != hand_in->claimed_score) row.standing = Standing::score_differs;
  const std::string name = plain_name(row.student);
  row.repeated = std::ranges::any_of(
      rows_, [&](const Row& other) { return other.is_marked() && plain_name(other.student) == name; });
  return rows_.emplace_back(std::move(row));
}

std::string Gradebook::csv() const {
  data::CsvWriter writer;
  writer.cell(text::tr("grades.student")).cell(text::tr("grades.score")).cell(text::tr("grades.out_of"));
  for (std::size_t task = 0; task < assignment_.tasks(); ++task)
    writer.cell(text::tr("assignment.task", task + 1, task_title(assignment_, task)));
  writer.cell(text::tr("grades.note")).end_row();
  for (const Row& row : rows_) {
    writer.cell(row.student);
    if (row.is_marked()) {
      writer.cell(static_cast<double>(row.score())).cell(static_cast<double>(row.marks.size()));
      for (const bool right : row.marks) writer.cell(right ? 1.0 : 0.0);
    } else {
      for (std::size_t k = 0; k < assignment_.tasks() + 2; ++k) writer.cell("");
    }
    writer.cell(row.note()).end_row();
  }
  return writer.contents();
}

std::string task_title(const Assignment& assignment, std::size_t task) {
  if (task >= assignment.goals.size()) return exercise_title(assignment.exercises[task - assignment.goals.size()]);
  return goal_title(assignment.goals[task]);
}

}  // namespace classroom
