#include "ui/step/line_lens.hpp"

#include <cmath>

#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/plot/annotations.hpp"
#include "ui/plot/plot_keys.hpp"
#include "ui/plot/scenery.hpp"

namespace ui {
namespace {

scene::OwnLine line_of(const scene::Scene& scene, const svm::TrainedPair& pair) {
  return scene.own_line ? *scene.own_line : scene::first_line(pair.problem);
}

bool is_linear(const svm::TrainedPair& pair) { return pair.problem.space.kernel.kind == svm::KernelKind::linear; }

void comparison_row(const std::string& key, const std::string& own, const std::string& best, Font font = Font::body) {
  Box row = next_row(22, 2);
  const std::string label = text::tr(key);
  controls().declare({.id = key, .label = label, .value = own + " | " + best, .box = row});
  draw_text(row.cut_right(64), best, font, theme().good, align::right);
  draw_text(row.cut_right(64), own, font, theme().ink, align::right);
  draw_text(row, label, Font::small, theme().muted);
}

}  // namespace

bool LineLens::work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) {
  const scene::LineScore last = std::exchange(score_, scene::score_line(optimum->problem, line_of(scene, *optimum)));
  if (!model_ || last.w != score_.w || last.b != score_.b) model_ = std::make_shared<const svm::Model>(score_.model());
  const bool drawing = field_.work(model_, bench_.plot.camera, false, budget);
  return true_boundary_.work(optimum, bench_.plot, budget) || drawing;
}

/// One handle at each end turns the line, and the one in the middle shifts it.
void LineLens::operate_handles(scene::Scene& scene, scene::OwnLine line) const {
  const Plot& plot = bench_.plot;
  const std::span ends(line.ends);
  const ImVec2 first = plot.to_screen(ends.first(2));
  const ImVec2 second = plot.to_screen(ends.last(2));
  for (const auto& [key, at] :
       {std::pair{"line.first", first}, {"line.second", second}, {"line.middle", (first + second) / 2}}) {
    const Touch touch = sense({.kind = Control::Kind::surface,
                               .id = key,
                               .label = text::tr(key),
                               .box = box_around(at, {theme().target, theme().target})});
    if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    canvas().AddCircleFilled(at, 9, theme().paper);
    canvas().AddCircle(at, 9, theme().accent, 0, 2.5F);
    canvas().AddCircleFilled(at, 3, theme().accent);

    ImVec2 to = at + (touch.command.and_then(arrow_direction).value_or(ImVec2()) * 6);
    if (touch.held && ImGui::IsMouseDragging(0, 2) && plot.box().contains(ImGui::GetMousePos()))
      to = ImGui::GetMousePos();
    if (length(to - at) < 0.5F) continue;
    const auto move_end = [&](std::span<double> end, ImVec2 from) {
      std::ranges::copy(plot.camera.to_round_place(to_pixel(from + to - at)), end.begin());
    };
    if (at != second) move_end(ends.first(2), first);
    if (at != first) move_end(ends.last(2), second);
    if (!std::ranges::equal(ends.first(2), ends.last(2))) scene.own_line = line;
  }
}

/// A cross on each point on the wrong side, and a dash from each that pays a hinge loss to the margin line that it
/// should be behind.
void LineLens::mark_points(const svm::TrainedPair& pair) const {
  constexpr std::size_t most_drawn = 500;
  const Plot& plot = bench_.plot;
  const double squared_norm = svm::dot(score_.w, score_.w);
  for (std::size_t k = 0; k < pair.rows.size() && pair.rows.size() <= most_drawn; ++k) {
    const svm::Point x = pair.problem.x[k];
    const scene::PointFigures point{.y = pair.problem.y[k], .f = score_.f(x)};
    if (point.misclassified()) cross_point(plot, plot.to_screen(x), 1.3F * marker_radius(plot));
    if (point.slack() == 0 || !shows(Part::figures)) continue;
    const double along_w = point.y * point.slack() / squared_norm;
    const std::array target{x[0] + (along_w * score_.w[0]), x[1] + (along_w * score_.w[1])};
    draw_line(plot.to_screen(x), plot.to_screen(target), faded(theme().warning, 0.7F), 1.2F);
  }
}

/// Between two of the handles.
void LineLens::draw_normal(const scene::OwnLine& line) const {
  const auto [x1, y1, x2, y2] = line.ends;
  const render::Camera& camera = bench_.plot.camera;
  const ImVec2 direction(static_cast<float>(score_.w[0] * camera.pixels_per_unit(0)),
                         static_cast<float>(-score_.w[1] * camera.pixels_per_unit(1)));
  draw_w(bench_.plot.to_screen(std::array{std::lerp(x1, x2, 0.75), std::lerp(y1, y2, 0.75)}), direction,
         theme().accent);
}

void LineLens::stage(Frame& frame, Box box, const scene::SharedPair& optimum) {
  const Theme& t = theme();
  using Mark = LegendEntry::Mark;
  std::vector<LegendEntry> legend{
      {Mark::accent_line, "legend.own_line"}, {Mark::margin, "legend.margin"}, {Mark::mistake, "legend.mistake"}};
  if (shows(Part::figures)) legend.push_back({Mark::shortfall, "legend.hinge"});
  const bool comparing = compare_ && shows(Part::solution);
  if (comparing) legend.push_back({Mark::dashed, "legend.optimum"});
  draw_plot(frame, bench_.plot, nullptr, legend);
  frame.picture.fields.push_back({.field = field_.field(),
                                  .style = {.negative = t.class_colour(optimum->classes.negative),
                                            .positive = t.class_colour(optimum->classes.positive),
                                            .boundary = t.accent}});
  if (comparing) true_boundary_.draw(frame);
  const Clip clip(box);
  if (model_) {
    mark_points(*optimum);
    draw_normal(line_of(frame.scene, *optimum));
  }
  // Before the plot, as ImGui gives a click to the first control that claims it.
  operate_handles(frame.scene, line_of(frame.scene, *optimum));
  bench_.tools.operate(frame, bench_.plot, box);
}

void LineLens::details(Frame& frame, const scene::SharedPair& optimum) {
  using text::amount;
  heading("line.title");
  paragraph("line.about", text::tr("line.about"));
  readout("solution.w", "(" + text::figure(score_.w[0]) + ", " + text::figure(score_.w[1]) + ")");
  readout("solution.bias", amount(score_.b));
  next_row(0);

  const bool comparable = is_linear(*optimum);
  scene::LineScore best;
  if (comparable) {
    const std::vector<double> w = optimum->solution.model.w();
    best = scene::score_line(optimum->problem, {w[0], w[1]}, optimum->solution.model.b());
  }
  const auto row = [&](const char* key, double scene::LineScore::* figure, Font font = Font::body) {
    comparison_row(key, amount(score_.*figure), comparable ? amount(best.*figure) : "–", font);
  };
  comparison_row("line.head", text::tr("line.yours"), text::tr("line.best"), Font::heading);
  row("line.functional", &scene::LineScore::functional_margin);
  row("line.geometric", &scene::LineScore::geometric_margin);
  comparison_row("solution.mistakes", std::to_string(score_.misclassified),
                 comparable ? std::to_string(best.misclassified) : "–");
  row("line.hinge", &scene::LineScore::hinge_loss);
  row("line.objective", &scene::LineScore::objective, Font::strong);
  next_row(0);
  if (!comparable && button(next_row(theme().target), "line.use_linear", {.primary = true}))
    frame.scene.kernel.kind = svm::KernelKind::linear;
  checkbox(next_row(theme().target_or(24)), "line.compare", compare_);

  heading("line.scaling");
  scene::OwnLine line = line_of(frame.scene, *optimum);
  if (slider("line.scale", line.scale, {.low = 0.05, .high = 50, .logarithmic = true, .least = 1e-9, .most = 1e9}))
    frame.scene.own_line = line;
  paragraph("line.scaling_about", text::tr("line.scaling_about"));
}

}  // namespace ui
