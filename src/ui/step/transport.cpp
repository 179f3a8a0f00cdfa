#include "ui/step/transport.hpp"

#include <cmath>

#include "scene/steps/position.hpp"
#include "text/numbers.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/view.hpp"

namespace ui {
namespace {

/// Per second. The slowest goes by phases, and the others by steps.
constexpr std::array speeds{0.8, 2.0, 10.0, 100.0, 5000.0};
constexpr std::array<std::string_view, speeds.size()> speed_names{"phases", "slow", "medium", "fast", "fastest"};

void draw_curve(const Chart& chart, const scene::Scout& scout, double scene::TraceSample::* value,
                const Stroke& stroke) {
  std::vector<std::array<double, 2>> points;
  for (const scene::TraceSample& sample : scout.trace())
    points.push_back({static_cast<double>(sample.steps), sample.*value});
  chart.series(points, stroke);
}

}  // namespace

void Transport::draw(Frame& frame, Box& stage, const scene::Scout& scout, bool current) {
  scene::Viewing& at = frame.scene.viewing;
  const std::size_t total = scout.run().steps();
  const auto at_end = [&] { return current && scout.ending() && scene::steps_taken(at) >= total; };
  Box row = cut_bar(stage);
  if (stage.width() < 720) {
    buttons(frame, row, at_end());
    timeline(at, cut_bar(stage).inset(0, -5), scout);
  } else {
    buttons(frame, row.cut_left(390, 14), at_end());
    timeline(at, row.inset(0, -5), scout);
  }
  if (playing_) play(at);
  if (at_end()) {
    scene::go_to(at, total);
    playing_ = false;
  }
  frame.animating = frame.animating || playing_;
}

void Transport::buttons(Frame& frame, Box row, bool at_end) {
  scene::Viewing& at = frame.scene.viewing;
  const char* play_key = playing_ ? "transport.pause" : "transport.play";
  float spare = row.width();
  for (const char* key :
       {"transport.start", "transport.back", "transport.phase", "transport.step", "transport.pause", "transport.end"}) {
    spare -= button_width(key);
  }
  constexpr float between = 4;
  const auto pressed = [&](const char* key, const char* sized_as, ButtonStyle style) {
    const bool hit = button(row.cut_left(button_width(sized_as) + ((spare - (5 * between)) / 6), between), key, style);
    if (hit) playing_ = key == play_key && !playing_;
    return hit;
  };
  const bool under_way = scene::is_under_way(at);
  if (pressed("transport.start", "transport.start", {.enabled = under_way})) scene::go_to(at, 0);
  if (pressed("transport.back", "transport.back", {.enabled = under_way})) scene::go_back(at);
  if (pressed("transport.phase", "transport.phase", {.enabled = !at_end})) scene::next_phase(at);
  if (pressed("transport.step", "transport.step", {.enabled = !at_end, .primary = true}))
    scene::go_to(at, scene::steps_taken(at) + 1);
  if (pressed(play_key, "transport.pause", {})) {
    due_ = at_end ? 0 : 1;
    if (at_end) scene::go_to(at, 0);
  }
  if (pressed("transport.end", "transport.end", {.enabled = !at_end})) scene::go_to(at, scene::most_steps);
}

void Transport::play(scene::Viewing& at) {
  due_ += speeds[speed_] * ImGui::GetIO().DeltaTime;
  const auto moves = static_cast<std::size_t>(due_);
  due_ -= static_cast<double>(moves);
  if (moves == 0) return;
  speed_ == 0 ? scene::next_phase(at) : scene::go_to(at, scene::steps_taken(at) + moves);
}

void Transport::timeline(scene::Viewing& at, Box row, const scene::Scout& scout) {
  const Theme& t = theme();
  const std::size_t total = scout.run().steps();
  const std::size_t taken = std::min(scene::steps_taken(at), total);
  const char* key = scout.ending() ? "transport.count" : "transport.count_so_far";
  const std::string count = text::tr(key, std::min(at.step + 1, total), total);
  draw_text(row.cut_right(measure(text::tr(key, total, total), Font::body).x + 2, 12), count, Font::body, t.ink,
            align::right);

  const Touch touch = sense({.kind = Control::Kind::slider,
                             .id = "transport.timeline",
                             .label = text::tr("transport.timeline"),
                             .value = count,
                             .position = static_cast<int>(taken),
                             .notches = static_cast<int>(total),
                             .box = row});
  const Axis steps{.low = 0, .high = static_cast<double>(std::max<std::size_t>(total, 1))};
  std::optional<double> wanted = touch.command.and_then(text::parse_number);
  if (drags_sideways(touch)) wanted = steps.value((ImGui::GetMousePos().x - row.min.x) / row.width());
  if (wanted) {
    scene::go_to(at, static_cast<std::size_t>(std::lround(std::clamp(*wanted, 0.0, steps.high))));
    playing_ = false;
  }

  fill(row, t.well, 4);
  const double best = scout.trace().back().dual;
  const Chart chart{.box = row.inset(0, 4), .x = steps, .y = {.low = 0, .high = primal_ ? 3 * best : best}};
  draw_text(row.max - ImVec2(5, 1), text::tr("transport.dual"), Font::tiny, t.muted, {1, 1});
  draw_curve(chart, scout, &scene::TraceSample::dual, {.colour = t.ink});
  if (primal_)
    draw_curve(chart, scout, &scene::TraceSample::primal, {.colour = t.good, .dashed = true, .thickness = 1.4F});
  if (violation_) {
    const Chart decades{.box = chart.box, .x = steps, .y = {.low = 1e-4, .high = 100, .logarithmic = true}};
    draw_curve(decades, scout, &scene::TraceSample::violation, {.colour = t.warning, .thickness = 1});
  }
  const float x = chart.at(static_cast<double>(taken), 0).x;
  draw_line({x, row.min.y}, {x, row.max.y}, t.accent, 3);
}

void Transport::settings() {
  heading("transport.settings");
  menu(next_row(theme().target, 4), "transport.speed", options_from("speed", speed_names), speed_);
  const auto curve = [](const char* key, bool& on, const Stroke& stroke) {
    Box row = next_row(theme().target_or(24), 0);
    chart_key(row.cut_right(16).centre() - ImVec2(8, 0), "", stroke);
    checkbox(row, key, on);
  };
  curve("transport.primal", primal_, {.colour = theme().good, .dashed = true});
  curve("transport.violation", violation_, {.colour = theme().warning, .thickness = 1});
}

}  // namespace ui
