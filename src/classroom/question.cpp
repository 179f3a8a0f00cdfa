#include "classroom/question.hpp"

#include <algorithm>
#include <cmath>

#include "text/numbers.hpp"

namespace classroom {
namespace {

bool agree(double given, double wanted) { return std::abs(given - wanted) <= allowance; }

Verdict compare(const Question& question, const Numbers& given) {
  const Numbers& expected = question.expected;
  const auto first_wrong = static_cast<std::size_t>(std::ranges::mismatch(given, expected, agree).in1 - given.begin());
  if (first_wrong == given.size()) return right_answer();
  const double value = given[first_wrong];
  const double wanted = expected[first_wrong];
  // Later fields often follow from the first wrong one, so that is the one to explain.
  for (const Slip& slip : question.slips) {
    if (first_wrong < slip.values.size() && agree(value, slip.values[first_wrong])) return wrong_answer(slip.hint);
  }
  const std::string& field = question.fields[first_wrong];
  if (agree(-value, wanted)) return wrong_answer("slip.sign", field);
  return wrong_answer(std::abs(value - wanted) <= 10 * allowance ? "slip.close" : "slip.wrong", field);
}

std::string figure_title(Figure figure) {
  return text::tr("figure." + std::string(figure_names[std::to_underlying(figure)]));
}

}  // namespace

Verdict right_answer() { return {.right = true, .remark = text::message("mark.right")}; }

Verdict mark(const Question& question, const Answer& answer) {
  if (question.form == Question::Form::scene) {
    if (!answer.work) return wrong_answer("mark.blank");
    if (scene::differ_in(question.restrictions.locked, question.scene, *answer.work))
      return wrong_answer("mark.locked");
  }
  if (question.form == Question::Form::points) {
    if (answer.chosen.empty() || std::ranges::max(answer.chosen) >= question.scene.data->samples.size())
      return wrong_answer("mark.blank");
  }
  Numbers given;
  for (std::size_t k = 0; k < question.fields.size(); ++k) {
    if (k >= answer.typed.size() || answer.typed[k].empty()) return wrong_answer("mark.blank");
    const std::optional<double> number = text::parse_typed(answer.typed[k]);
    if (!number) return wrong_answer("mark.not_a_number", question.fields[k]);
    given.push_back(*number);
  }
  return question.judge ? question.judge(answer, given) : compare(question, given);
}

std::string goal_title(const Goal& goal) {
  return text::tr(goal.at_least ? "goal.at_least" : "goal.at_most", figure_title(goal.figure), text::brief(goal.value));
}

Question goal_question(const scene::Scene& scene, const scene::Restrictions& restrictions, const Goal& goal) {
  const std::string name = figure_title(goal.figure);
  Question question;
  question.form = Question::Form::scene;
  question.scene = scene;
  question.restrictions = restrictions;
  question.prompt = text::message("goal.prompt", goal_title(goal));
  question.judge = [=](const Answer& answer, const Numbers&) {
    const std::optional<double> value = Readings(*answer.work)[goal.figure];
    if (!value) return wrong_answer("goal.unreadable", name, most_points);
    const double surplus = goal.at_least ? *value - goal.value : goal.value - *value;
    return surplus >= -1e-9 ? right_answer() : wrong_answer("goal.missed", name, figure_text(value));
  };
  return question;
}

}  // namespace classroom
