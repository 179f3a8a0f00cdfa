#include "ui/step/explanation.hpp"

#include <array>

#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/plot/plot.hpp"

namespace ui {
namespace {

using scene::Phase;
using text::tr;

/// Five digits: enough that a hand calculation from the shown values gives the shown result.
std::string number(double value) { return text::brief(value, 5); }
/// For errors and b, where what should be zero is often 1e-17.
std::string level(double value) { return number(text::round_to_decimals(value, 11)); }
std::string operand(const std::string& digits) { return digits.starts_with("−") ? "(" + digits + ")" : digits; }
std::string factor(double value) { return operand(number(value)); }

using Lines = std::vector<std::string>;

struct Numbers {
  const svm::Attempt& attempt;
  const svm::Step& step;
  /// In the data's own coordinates, as a student would compute them.
  svm::PairKernel kernel;
  svm::Point x_i;
  svm::Point x_j;
  std::size_t row_i;
  std::size_t row_j;
};

Lines choose_lines(const Numbers& n) {
  constexpr std::array reasons{"why.best_promise",     "why.worst_violation", "why.largest_gap_free",
                               "why.largest_gap_seen", "why.next_free",       "why.next_any",
                               "why.random_partner",   "why.by_hand"};
  const auto error = [](const char* key, const svm::Multiplier& point) {
    return tr(key, level(point.error + point.y), factor(point.y), level(point.error));
  };
  return {tr(reasons[std::to_underlying(n.attempt.reason)], n.row_i, n.row_j), error("step.error_i", n.step.i),
          error("step.error_j", n.step.j)};
}

Lines bound_lines(const Numbers& n) {
  const svm::Step& s = n.step;
  const std::string labels = s.i.y == s.j.y ? "same" : "differ";
  const bool one_bound = s.i.upper == s.j.upper;
  const auto line = [&](const std::string& key, double result) {
    return tr(key + labels, number(s.i.alpha), number(s.j.alpha), number(s.i.upper), number(s.j.upper), number(result),
              one_bound ? "C" : "Cᵢ", one_bound ? "C" : "Cⱼ");
  };
  return {line("step.low_", s.low), line("step.high_", s.high)};
}

Lines solve_lines(const Numbers& n) {
  const svm::Step& s = n.step;
  return {tr("step.points", tuple_text(n.x_i, number), tuple_text(n.x_j, number)),
          tr("step.eta", number(n.kernel.ii), factor(n.kernel.jj), factor(n.kernel.ij), number(s.eta)),
          s.eta > 0 ? tr("step.top", number(s.j.alpha), factor(s.j.y), operand(level(s.i.error - s.j.error)),
                         number(s.eta), number(s.unclipped))
                    : tr("step.no_top", number(s.unclipped))};
}

Lines clip_lines(const Numbers& n) {
  const svm::Step& s = n.step;
  const char* key = "step.clip_inside";
  if (s.unclipped < s.low) key = "step.clip_low";
  if (s.unclipped > s.high) key = "step.clip_high";
  return {tr(key, number(s.unclipped), number(s.alpha_j), number(s.alpha_j - s.j.alpha))};
}

Lines update_lines(const Numbers& n) {
  const svm::Step& s = n.step;
  const svm::Attempt& a = n.attempt;
  const auto bias = [&](const char* key, double error, double with_i, double with_j, double result) {
    return tr(key, level(a.old_b), operand(level(error)), factor(s.change_i()), factor(with_i), factor(s.change_j()),
              factor(with_j), level(result));
  };
  const char* choice = "step.b_mean";
  if (a.j_ends_free()) choice = "step.b_second";
  if (a.i_ends_free()) choice = "step.b_first";
  return {tr("step.partner", number(s.i.alpha), factor(s.i.y * s.j.y), factor(s.alpha_j - s.j.alpha), number(s.alpha_i),
             number(s.alpha_i - s.i.alpha)),
          bias("step.b1", s.i.error, n.kernel.ii, n.kernel.ij, a.b1),
          bias("step.b2", s.j.error, n.kernel.ij, n.kernel.jj, a.b2), tr(choice, level(a.b))};
}

/// A card with a title and its lines. True if it was clicked.
bool phase_card(const std::string& key, const Lines& lines, bool current) {
  constexpr float margin = 6;
  const float wrap = row_width();
  float height = 22;
  std::string spoken;
  for (const std::string& line : lines) {
    height += measure(line, Font::small, wrap).y + 1;
    spoken += line + "\n";
  }
  Box card = next_row(std::max(height + 2, theme().target_or(0)), 1);
  const Touch touch = sense({.kind = Control::Kind::toggle,
                             .id = key,
                             .label = tr(key),
                             .value = spoken,
                             .position = current ? 1 : 0,
                             .box = card});
  if (current || touch.hovered) fill(card.inset(-margin, 0), current ? faded(theme().accent, 0.12F) : theme().well);
  const ImU32 reached = lines.empty() ? theme().muted : theme().ink;
  draw_text(card.cut_top(21), tr(key), Font::heading, current ? theme().accent : reached);
  for (const std::string& line : lines)
    card.min.y = draw_text(card.min, line, Font::small, theme().ink, align::top_left, wrap).max.y + 1;
  return touch.clicked;
}

}  // namespace

void explain_step(const scene::Moment& moment, const svm::Attempt& attempt, Phase& phase) {
  constexpr std::array keys{"phase.choose", "phase.bound", "phase.solve", "phase.clip", "phase.update"};
  constexpr std::array writers{choose_lines, bound_lines, solve_lines, clip_lines, update_lines};
  const svm::TrainedPair& pair = *moment.before.pair;
  const svm::Kernel& kernel = pair.problem.space.kernel;
  const svm::Point x_i = pair.problem.x[attempt.step.i.index];
  const svm::Point x_j = pair.problem.x[attempt.step.j.index];
  const Numbers numbers{.attempt = attempt,
                        .step = attempt.step,
                        .kernel = {.ii = kernel(x_i, x_i), .jj = kernel(x_j, x_j), .ij = kernel(x_i, x_j)},
                        .x_i = x_i,
                        .x_j = x_j,
                        .row_i = pair.rows[attempt.step.i.index],
                        .row_j = pair.rows[attempt.step.j.index]};
  const std::size_t current = std::to_underlying(phase);
  for (std::size_t k = 0; k < keys.size(); ++k) {
    if (phase_card(keys[k], k <= current ? writers[k](numbers) : Lines{}, k == current)) phase = static_cast<Phase>(k);
  }
  std::string news = tr("phase.news", moment.index + 1, tr(keys[current]));
  for (const std::string& line : writers[current](numbers)) news += "\n" + line;
  announce("phase.news", news);
  next_row(0);
}

std::string refusal_sentence(const svm::Attempt& attempt, const svm::PairProblem& pair) {
  const svm::Step& step = attempt.step;
  const auto sentence = [&](const char* key, double value) {
    return tr(key, pair.rows[step.i.index], pair.rows[step.j.index], text::brief(value, 3));
  };
  if (attempt.refusal == svm::Refusal::no_room) return sentence("refusal.no_room", step.low);
  if (attempt.refusal == svm::Refusal::no_curvature) return sentence("refusal.no_curvature", step.eta);
  return step.moves() ? sentence("refusal.too_small", std::abs(step.alpha_j - step.j.alpha))
                      : sentence("refusal.no_gain", step.j.alpha);
}

void explain_passed_over(const std::string& id, const scene::PassedOver& passed, const svm::PairProblem& pair) {
  if (passed.count == 0) return;
  std::string words = tr(id, passed.count);
  for (const svm::Attempt& attempt : passed.latest) words += "\n" + refusal_sentence(attempt, pair);
  paragraph(id, words);
}

}  // namespace ui
