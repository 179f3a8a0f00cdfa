// Exercises to compute: the parts of one SMO step. Every answer is read off the solver's own plan of that step.
#include <algorithm>
#include <cmath>

#include "classroom/exercises/drawing.hpp"

namespace classroom {
namespace {

svm::Attempt any_step(Random& random, const Paper& paper) {
  const std::size_t i = random.below(4);
  return paper.stepper->plan({.i = i, .j = (i + 1 + random.below(3)) % 4});
}

/// A step that moves, to multiples of an eighth, and fixes b.
bool suits_paper(const svm::Attempt& attempt) {
  const double eighths = 8 * attempt.step.unclipped;
  return attempt.step.moves() && eighths == std::round(eighths) && (attempt.i_ends_free() || attempt.j_ends_free());
}

Numbers errors_of(const Paper& paper) {
  Numbers errors(paper.now.alphas.size());
  for (std::size_t k = 0; k < errors.size(); ++k) errors[k] = paper.error(k);
  return errors;
}

std::string row_of(const svm::Multiplier& point) { return std::to_string(point.index); }

}  // namespace

Drawn error_value(Random& random) {
  const Paper paper = draw_paper(random);
  const std::size_t k = random.below(4);
  const double b = paper.now.model.b();
  const double f = paper.now.decisions[k];
  if (b == 0 || paper.error(k) == 0 || f == b) return std::nullopt;
  Question question = question_on(paper);
  ask(question, {{"E_k", paper.error(k)}});
  question.slips = {{"slip.minus_label", {f}}, {"slip.add_bias", {paper.error(k) - b}}};
  fill(question.prompt, {shown(b), std::to_string(k)});
  fill(question.solution,
       {shown(paper.now.model.w()), shown(f - b), factor(b), shown(f), factor(paper.y(k)), shown(paper.error(k))});
  return question;
}

Drawn choose_partner(Random& random) {
  const Paper paper = draw_paper(random, 6);
  const std::size_t i = random.below(6);
  const Numbers errors = errors_of(paper);
  const auto gap = [&](std::size_t k) { return std::abs(errors[i] - errors[k]); };
  const std::size_t best = std::ranges::max(svm::all_indices(6), {}, gap);
  if (gap(best) == 0) return std::nullopt;
  Question question = question_on(paper.scene);
  add_column(question, "E_k", errors);
  question.form = Question::Form::points;
  question.example.chosen = {best};
  question.judge = [errors, i, widest = gap(best)](const Answer& answer, const Numbers&) {
    if (answer.chosen.size() != 1 || answer.chosen[0] == i) return wrong_answer("slip.one_partner");
    const double given = std::abs(errors[i] - errors[answer.chosen[0]]);
    return given == widest ? right_answer() : wrong_answer("slip.wider_gap", shown(given));
  };
  fill(question.prompt, {std::to_string(i)});
  fill(question.solution, {shown(errors[i]), std::to_string(best), shown(errors[best]), shown(gap(best))});
  return question;
}

Drawn step_bounds(Random& random) {
  const Paper paper = draw_paper(random);
  const svm::Step step = any_step(random, paper).step;
  svm::Multiplier flipped = step.i;
  flipped.y = -flipped.y;
  const svm::Step other = svm::plan_step(flipped, step.j, step.kernel);
  if (step.low == step.high || (step.low == other.low && step.high == other.high)) return std::nullopt;
  Question question = question_on(paper);
  ask(question, {{"L", step.low}, {"H", step.high}});
  question.slips = {{"slip.other_case", {other.low, other.high}}};
  fill(question.prompt, {row_of(step.i), row_of(step.j)});
  fill(question.solution, {text::tr(step.i.y == step.j.y ? "exercise.bounds.same" : "exercise.bounds.differ"),
                           shown(step.i.alpha), shown(step.j.alpha), shown(step.low), shown(step.high)});
  return question;
}

Drawn curvature(Random& random) {
  const Paper paper = draw_paper(random);
  const svm::Step step = any_step(random, paper).step;
  const svm::PairKernel& k = step.kernel;
  if (k.ij == 0) return std::nullopt;
  Question question = question_on(paper.scene);
  ask(question, {{"\\eta", step.eta}});
  question.slips = {
      {"slip.eta_sign", {-step.eta}}, {"slip.twice", {step.eta + k.ij}}, {"slip.twice", {step.eta + (4 * k.ij)}}};
  fill(question.prompt, {row_of(step.i), row_of(step.j)});
  fill(question.solution, {shown(k.ii), shown(k.jj), factor(k.ij), shown(step.eta)});
  return question;
}

Drawn clip(Random& random) {
  const Paper paper = draw_paper(random);
  const svm::Step step = any_step(random, paper).step;
  if (step.high - step.low < 0.5) return std::nullopt;
  Numbers wishes{step.low - (whole(random, 1, 9) / 10), step.low + (whole(random, 1, 4) / 10),
                 step.high + (whole(random, 1, 9) / 10)};
  random.shuffle(wishes);
  Question question = question_on(paper);
  fill(question.prompt, {row_of(step.i), row_of(step.j), shown(step.low), shown(step.high)});
  fill(question.solution, {shown(step.low), shown(step.high)});
  question.slips = {{"slip.clip", wishes}, {"slip.clip_to_box", {}}};
  for (const double wish : wishes) {
    question.fields.push_back(shown(wish) + "\\;\\to");
    question.expected.push_back(std::clamp(wish, step.low, step.high));
    question.slips[1].values.push_back(std::clamp(wish, 0.0, 1.0));
    question.solution.arguments.push_back(shown(question.expected.back()));
  }
  return question;
}

Drawn errors_after(Random& random) {
  Paper paper = draw_paper(random);
  const svm::Attempt attempt = any_step(random, paper);
  const svm::Step& step = attempt.step;
  const std::size_t k = random.below(4);
  const double shift = attempt.b - attempt.old_b;
  if (!suits_paper(attempt) || k == step.i.index || k == step.j.index || shift == 0) return std::nullopt;
  paper.stepper->apply(attempt);
  const double before = paper.error(k);
  const double after = paper.stepper->solution().decisions[k] - paper.y(k);
  if (after == before) return std::nullopt;
  Question question = question_on(paper);
  add_column(question, "E_k", errors_of(paper));
  ask(question, {{"E_k", after}});
  question.slips = {{"slip.every_error", {before}}, {"slip.bias_moved", {after - shift}}};
  fill(question.prompt, {row_of(step.i), shown(step.alpha_i), row_of(step.j), shown(step.alpha_j), shown(attempt.old_b),
                         shown(attempt.b), std::to_string(k)});
  fill(question.solution,
       {shown(before), factor(step.change_i()), factor(svm::dot(paper.x(step.i.index), paper.x(k))),
        factor(step.change_j()), factor(svm::dot(paper.x(step.j.index), paper.x(k))), factor(shift), shown(after)});
  return question;
}

Drawn whole_step(Random& random) {
  const Paper paper = draw_paper(random);
  const svm::Attempt attempt = any_step(random, paper);
  const svm::Step& step = attempt.step;
  if (!suits_paper(attempt)) return std::nullopt;
  Question question = question_on(paper);
  add_column(question, "E_k", errors_of(paper));
  ask(question, {{"\\alpha_j", step.alpha_j}, {"\\alpha_i", step.alpha_i}, {"b", attempt.b}});
  const double backwards = std::clamp((2 * step.j.alpha) - step.unclipped, step.low, step.high);
  question.slips = {{"slip.clip", {step.unclipped, step.partner_of(step.unclipped)}},
                    {"slip.direction", {backwards}},
                    {"slip.partner_sign", {step.alpha_j, (2 * step.i.alpha) - step.alpha_i}},
                    {"slip.free_bias", {step.alpha_j, step.alpha_i, attempt.b1 + attempt.b2 - attempt.b}}};
  fill(question.prompt, {row_of(step.i), row_of(step.j), shown(attempt.old_b)});
  fill(question.solution,
       {shown(step.eta), shown(step.low), shown(step.high), shown(step.unclipped), shown(step.alpha_j),
        shown(step.alpha_i), attempt.i_ends_free() ? "i" : "j", shown(attempt.b)});
  return question;
}

}  // namespace classroom
