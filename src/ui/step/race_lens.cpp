#include "ui/step/race_lens.hpp"

#include <algorithm>
#include <cmath>

#include "data/settings.hpp"
#include "scene/steps/position.hpp"
#include "text/numbers.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/panel.hpp"
#include "ui/plot/scenery.hpp"
#include "ui/step/rule_controls.hpp"

namespace ui {
namespace {

constexpr std::array<std::string_view, 2> measure_names{"steps", "kernel_values"};
/// Past the two classes' own colours and shapes.
constexpr std::array<std::size_t, data::rule_names.size()> rule_styles{2, 5, 7, 3, 4};

/// Distances below this share of the optimum are rounding.
constexpr double least_share = 1e-10;

double distance(const scene::TraceSample& sample, double best) {
  return std::max(best - sample.dual, least_share * best);
}

/// True if it was clicked.
bool runner_card(std::size_t rule, const scene::Scout& runner, double best, bool followed) {
  const Theme& t = theme();
  const scene::TraceSample& last = runner.trace().back();
  const svm::Status status = runner.run().stepper().state().status;
  const std::string title = rule_title(static_cast<svm::Rule>(rule));
  const std::string outcome = text::tr("status." + std::string(data::status_names[std::to_underlying(status)]));
  const double gap_left = best - last.dual;
  const std::string effort = text::tr("race.effort", last.steps, last.kernel_values);
  const std::string reach = text::tr("race.distance", text::brief(gap_left < least_share * best ? 0 : gap_left, 2),
                                     text::brief(last.violation, 2));

  const Box card = next_row(66, 5);
  const Touch touch = sense({.kind = Control::Kind::toggle,
                             .id = "race." + std::string(data::rule_names[rule]),
                             .label = title,
                             .value = outcome + ". " + effort + ". " + reach,
                             .position = followed ? 1 : 0,
                             .box = card});
  if (touch.hovered) fill(card, t.well);
  outline(card, followed ? t.ink : t.line, followed ? 1.8F : 1);
  Box inside = card.inset(10, 6);
  Box top = inside.cut_top(20);
  const bool fine = status == svm::Status::converged || status == svm::Status::running;
  draw_text(top.cut_right(measure(outcome, Font::heading).x + 1, 4), outcome, Font::heading, fine ? t.good : t.warning);
  draw_text(top.cut_left(14, 3), class_glyph(rule_styles[rule]), Font::small, t.class_colour(rule_styles[rule]));
  draw_text(top, title, Font::strong, t.ink);
  draw_text(inside.cut_top(17), effort, Font::small, t.muted);
  draw_text(inside, reach, Font::small, t.muted);
  return touch.clicked;
}

}  // namespace

bool RaceLens::work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) {
  scene::Stepping entry;
  entry.seed = scene.stepping.seed;
  entry.tolerance = scene.stepping.tolerance;
  if (key_.renew(optimum, entry)) {
    runners_.clear();
    for (std::size_t rule = 0; rule < data::rule_names.size(); ++rule) {
      entry.rule = static_cast<svm::Rule>(rule);
      runners_.push_back(std::make_unique<scene::Scout>(*optimum, entry));
    }
  }
  followed_ = std::to_underlying(scene.stepping.rule);
  bool racing = false;
  for (const auto& runner : runners_) {
    for (svm::Work share = budget / std::ssize(runners_); runner->step(share);) continue;
    racing = racing || !runner->ending();
  }
  const bool drawing = bench_.plot.work(shown(optimum), budget);
  return true_boundary_.work(optimum, bench_.plot, budget) || drawing || racing;
}

scene::SharedPair RaceLens::shown(const scene::SharedPair& /*optimum*/) const {
  if (runners_.empty()) return nullptr;
  return runners_[followed_]->ending().value_or(scene::Snapshot{}).pair;
}

void RaceLens::stage(Frame& frame, Box box, const scene::SharedPair& optimum) {
  const Box chart = box.cut_bottom(std::floor(0.44F * box.height()));
  draw_line(chart.min, {chart.max.x, chart.min.y}, theme().line);
  bench_.tools.operate(frame, bench_.plot, box);
  draw_plot(frame, bench_.plot, shown(optimum), std::array{LegendEntry{LegendEntry::Mark::dashed, "legend.optimum"}});
  true_boundary_.draw(frame);
  if (!runners_.empty()) draw_chart(chart.inset(14, 6), optimum->solution.dual);
}

void RaceLens::draw_chart(const Box& box, double best) const {
  const auto effort = [this](const scene::TraceSample& sample) {
    return measure_ == 0 ? static_cast<double>(sample.steps) : static_cast<double>(sample.kernel_values);
  };
  Axis across{.low = measure_ == 0 ? 1.0 : 10.0,
              .high = 100,
              .logarithmic = true,
              .title = text::tr("measure." + std::string(measure_names[measure_]))};
  Axis upward{.low = best / 100, .high = 1.5 * best, .logarithmic = true, .title = text::tr("race.axis")};
  for (const auto& runner : runners_) {
    across.high = std::max(across.high, 1.2 * effort(runner->trace().back()));
    upward.low = std::min(upward.low, distance(runner->trace().back(), best) / 2);
  }
  const Chart chart = Chart::framed(box, across, upward);
  for (std::size_t rule = 0; rule < runners_.size(); ++rule) {
    std::vector<std::array<double, 2>> points;
    for (const scene::TraceSample& sample : runners_[rule]->trace())
      points.push_back({effort(sample), distance(sample, best)});
    const ImU32 colour = theme().class_colour(rule_styles[rule]);
    chart.series(points, {.colour = colour, .thickness = rule == followed_ ? 3 : 1.4F});
    draw_text(chart.at(points.back()[0], points.back()[1]), class_glyph(rule_styles[rule]), Font::body, colour,
              {0.5F, 0.56F});
  }
}

void RaceLens::setup(Frame& frame) {
  heading("race.measure");
  segmented(next_row(theme().target, 6), options_from("measure", measure_names), measure_);
  run_settings(frame.scene.stepping, true);
}

void RaceLens::details(Frame& frame, const scene::SharedPair& optimum) {
  scene::Scene& scene = frame.scene;
  heading("race.title");
  for (std::size_t rule = 0; rule < runners_.size(); ++rule) {
    if (!runner_card(rule, *runners_[rule], optimum->solution.dual, rule == followed_)) continue;
    scene.stepping.rule = static_cast<svm::Rule>(rule);
    scene.stepping.by_hand = false;
  }
  const scene::SharedPair ending = shown(optimum);
  if (ending && ending_verdict(ending->solution, optimum->solution, !scene.stepping.by_hand)) {
    scene.stepping.finish = true;
    scene.viewing.lens = scene::Lens::steps;
    scene::go_to(scene.viewing, scene::most_steps);
  }
  paragraph("race.about", text::tr("race.about"));
}

}  // namespace ui
