#include "ui/tune/sweep.hpp"

#include <cmath>

#include "text/numbers.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tune/results_table.hpp"

namespace ui {
namespace {

std::vector<Measure> error_measures(const scene::Batch& batch) {
  std::vector measures{Measure::training_error, Measure::validation_error};
  if (batch.test().size() > 0) measures.push_back(Measure::test_error);
  return measures;
}

Stroke stroke_of(Measure measure) {
  const Theme& t = theme();
  if (measure == Measure::training_error) return {.colour = t.muted, .thickness = 1.4F};
  if (measure == Measure::validation_error) return {.colour = t.good, .thickness = 2.6F};
  return measure == Measure::test_error ? Stroke{.colour = t.warning, .dashed = true, .thickness = 2}
                                        : Stroke{.colour = t.ink};
}

std::string parameter_key(const char* prefix, scene::Parameter parameter) {
  return prefix + std::string(parameter_names[std::to_underlying(parameter)]);
}

bool is_linear(const scene::Candidate& candidate) { return candidate.kernel.kind == svm::KernelKind::linear; }

/// One chart of a sweep.
struct SweepChart {
  const scene::Plan& plan;
  const scene::Batch& batch;
  const scene::Scene& scene;
  std::vector<Measure> measures;
  /// What the linear kernel's line shows.
  Measure compared;

  double swept(std::size_t k) const { return plan.candidates[k].value(scene.viewing.tuning.swept); }

  Chart frame(const Box& box, const std::string& title) const {
    double highest = 1;
    for (std::size_t k = 0; k < plan.candidates.size(); ++k) {
      for (const Measure measure : measures) highest = std::max(highest, measured(batch, k, measure).value_or(0));
    }
    const scene::Parameter parameter = scene.viewing.tuning.swept;
    return Chart::framed(box,
                         {.low = swept(0),
                          .high = swept(plan.width - 1),
                          .logarithmic = parameter != scene::Parameter::degree,
                          .title = text::tr(parameter_key("tune.axis.", parameter))},
                         {.high = 1.08 * highest, .title = title});
  }

  void draw_series(const Chart& chart, Measure measure) const {
    std::vector<std::array<double, 2>> points;
    for (std::size_t k = 0; k < plan.width; ++k) {
      if (const auto value = measured(batch, k, measure)) points.push_back({swept(k), *value});
    }
    const Stroke stroke = stroke_of(measure);
    chart.series(points, stroke);
    for (const auto& [x, y] : points) canvas().AddCircleFilled(chart.at(x, y), stroke.thickness + 0.8F, stroke.colour);
  }

  void draw_linear(const Chart& chart) const {
    if (is_linear(plan.candidates[0])) return;
    const std::optional<double> level = measured(batch, plan.width, compared);
    if (!level) return;
    const ImVec2 end = chart.at(chart.x.high, *level);
    draw_dashed({chart.box.min.x, end.y}, end, stroke_of(compared).colour);
  }

  /// A line at the scene's own value, if the scene lies on this sweep.
  void draw_current(const Chart& chart) const {
    const double value = scene::Candidate::of(scene).value(scene.viewing.tuning.swept);
    if (scene.kernel.kind != plan.candidates[0].kernel.kind || value < chart.x.low || value > chart.x.high) return;
    const ImVec2 foot = chart.at(value, 0);
    draw_line(foot, {foot.x, chart.box.min.y}, theme().accent, 2);
  }

  /// The table offers the same choices to the keyboard.
  std::optional<std::size_t> clicked(const Chart& chart) const {
    if (!ImGui::IsWindowHovered() || !chart.box.inset(-8).contains(ImGui::GetMousePos())) return std::nullopt;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!ImGui::IsMouseClicked(0)) return std::nullopt;
    const float share = std::clamp((ImGui::GetMousePos().x - chart.box.min.x) / chart.box.width(), 0.0F, 1.0F);
    return static_cast<std::size_t>(std::lround(share * static_cast<float>(plan.width - 1)));
  }

  std::optional<std::size_t> draw(const Box& box, const std::string& key) const {
    const Chart chart = frame(box, text::tr(key));
    controls().declare({.id = key, .value = text::tr("tune.chart_spoken", text::tr(key)), .box = chart.box});
    draw_current(chart);
    draw_linear(chart);
    for (const Measure measure : measures) draw_series(chart, measure);
    if (const auto best = batch.best(); best && *best < plan.width && compared == Measure::validation_error) {
      const ImVec2 at = chart.at(swept(*best), measured(batch, *best, compared).value_or(0));
      draw_text(at - ImVec2(0, 4), "★", Font::strong, theme().good, align::above);
    }
    return clicked(chart);
  }
};

/// Takes its room from the foot of the box.
void draw_sweep_key(Box& box, const SweepChart& chart) {
  const Box second = box.width() < 560 ? box.cut_bottom(18) : Box{};
  Box line = box.cut_bottom(18, 2);
  const auto key = [&](const std::string& name, const Stroke& stroke) {
    line.cut_left(chart_key({line.min.x, line.centre().y}, name, stroke), 16);
  };
  for (const Measure measure : chart.measures) key(measure_name(measure), stroke_of(measure));
  if (second.width() > 0) line = second;
  key(text::tr("tune.your_setting"), {.colour = theme().accent});
  if (is_linear(chart.plan.candidates[0])) return;
  key(text::tr("tune.linear_kernel"), {.colour = theme().good, .dashed = true, .thickness = 1});
}

}  // namespace

std::optional<std::size_t> sweep_charts(Box box, const scene::Study& study, const scene::Scene& scene) {
  const scene::Batch& batch = *study.batch();
  const SweepChart errors{study.plan(), batch, scene, error_measures(batch), Measure::validation_error};
  const SweepChart support{study.plan(), batch, scene, {Measure::support_vectors}, Measure::support_vectors};
  draw_sweep_key(box, errors);
  std::optional<std::size_t> clicked;
  // Where there is room for one chart only, the table still has the support vectors.
  if (box.width() > 560) clicked = support.draw(box.cut_right(0.38F * box.width(), padding), "tune.support_chart");
  const std::optional<std::size_t> on_errors = errors.draw(box, "tune.error_chart");
  return on_errors ? on_errors : clicked;
}

std::optional<std::size_t> sweep_table(const scene::Study& study, const scene::Scene& scene) {
  const scene::Batch& batch = *study.batch();
  const scene::Plan& plan = study.plan();
  const scene::Parameter parameter = scene.viewing.tuning.swept;
  ResultsTable table{.id = "tune.row",
                     .corner = text::tr(parameter_key("tune.parameter.", parameter)),
                     .measures = error_measures(batch)};
  table.measures.push_back(Measure::support_vectors);
  const std::optional<std::size_t> best = batch.best();
  for (std::size_t k = 0; k < plan.candidates.size(); ++k) {
    const scene::Candidate& candidate = plan.candidates[k];
    const bool is_comparison = is_linear(candidate) && !is_linear(plan.candidates[0]);
    table.rows.push_back({.label = k < plan.width ? text::brief(candidate.value(parameter))
                                                  : text::tr(is_comparison ? "kernel.linear" : "tune.yours"),
                          .trials = {k},
                          .current = candidate == scene::Candidate::of(scene),
                          .best = k == best});
  }
  return draw_results(table, batch);
}

}  // namespace ui
