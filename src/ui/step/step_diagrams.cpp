#include "ui/step/step_diagrams.hpp"

#include <algorithm>
#include <cmath>

#include "text/numbers.hpp"
#include "ui/kit/chart.hpp"

namespace ui {
namespace {

using scene::Phase;
using text::tr;

enum class Dot : std::uint8_t { old, unclipped, clipped };

void draw_dot(ImVec2 at, Dot dot) {
  const Theme& t = theme();
  if (dot == Dot::unclipped) {
    canvas().AddNgonFilled(at, 6.5F, t.paper, 4);
    canvas().AddNgon(at, 6.5F, t.accent, 4, 1.5F);
    return;
  }
  canvas().AddCircleFilled(at, 4, dot == Dot::old ? t.paper : t.accent);
  if (dot == Dot::old) canvas().AddCircle(at, 4, t.ink, 0, 1.5F);
}

/// `place` turns a value of αⱼ into a place on the diagram.
void draw_dots(const svm::Step& step, Phase phase, auto place) {
  draw_dot(place(step.j.alpha), Dot::old);
  if (phase >= Phase::solve) draw_dot(place(step.unclipped), Dot::unclipped);
  if (phase >= Phase::clip) draw_dot(place(step.alpha_j), Dot::clipped);
}

void draw_constraint_box(Box outer, const svm::Step& step, Phase phase) {
  const Theme& t = theme();
  const float side = std::min(outer.width(), outer.height()) - 46;
  const Box square = box_around(outer.centre() + ImVec2(0, -4), {side, side});
  fill(square, t.well, 0);
  outline(square, t.muted, 1, 0);
  const auto label = [&](ImVec2 at, const std::string& words, ImVec2 alignment) {
    draw_text(at, words, Font::small, t.muted, alignment);
  };
  label({square.min.x - 6, square.max.y + 9}, "0", align::right);
  label({square.min.x - 7, square.min.y}, "C", align::right);
  label({square.max.x, square.max.y + 4}, "C", align::below);
  label({square.centre().x, square.max.y + 4}, "αᵢ", align::below);
  label({square.min.x - 6, square.centre().y}, "αⱼ", align::right);

  // A top far outside the box is drawn just beyond its edge.
  const double slack = 0.14 * std::min(step.i.upper, step.j.upper);
  const auto place = [&](double alpha) {
    alpha = std::clamp(alpha, step.low - slack, step.high + slack);
    return ImVec2(square.min.x + (side * static_cast<float>(step.partner_of(alpha) / step.i.upper)),
                  square.max.y - (side * static_cast<float>(alpha / step.j.upper)));
  };
  if (phase >= Phase::bound) {
    draw_dashed(place(step.low - slack), place(step.high + slack), t.muted);
    draw_line(place(step.low), place(step.high), t.accent, 2.2F);
    const float apart = std::max(0.0F, 13 - (place(step.low).y - place(step.high).y)) / 2;
    draw_text({square.max.x + 13, place(step.low).y + apart}, "L", Font::heading, t.accent);
    draw_text({square.max.x + 13, place(step.high).y - apart}, "H", Font::heading, t.accent);
    for (const double end : {step.low, step.high}) {
      draw_line(place(end), {square.max.x + 10, place(end).y}, faded(t.accent, 0.35F));
    }
  }
  draw_dots(step, phase, place);
}

void draw_parabola(Box outer, const svm::Step& step, Phase phase) {
  const Theme& t = theme();
  draw_text(outer.cut_top(18), tr("step.parabola"), Font::tiny, t.muted, align::centre);
  const Box area{outer.min + ImVec2(6, 8), outer.max - ImVec2(6, 27)};
  draw_line({area.min.x, area.max.y}, area.max, t.muted);
  if (phase < Phase::bound) return;

  // The window holds the move and the top. It also holds L and H, unless they are so far off that the move would
  // vanish.
  const double span = step.high - step.low;
  const double top = std::clamp(step.unclipped, step.low - (3 * span), step.high + (3 * span));
  const double reach = 2.5 * std::abs(top - step.j.alpha);
  const double low = std::min(top, std::max(step.low, step.j.alpha - reach));
  const double high = std::max(top, std::min(step.high, step.j.alpha + reach));
  const Axis across{.low = low - (0.15 * (high - low)), .high = high + (0.15 * (high - low))};
  constexpr int pieces = 40;
  std::vector<std::array<double, 2>> curve;
  Axis upward{.low = 0, .high = 0};
  for (int k = 0; k <= pieces; ++k) {
    const double alpha = across.value(static_cast<float>(k) / pieces);
    curve.push_back({alpha, step.gain_at(alpha)});
    upward.low = std::min(upward.low, curve.back()[1]);
    upward.high = std::max(upward.high, curve.back()[1]);
  }
  const Chart chart{.box = area, .x = across, .y = upward};
  const float left = chart.at(step.low, 0).x;
  const float right = chart.at(step.high, 0).x;
  fill({{left, area.min.y - 6}, {right, area.max.y}}, faded(t.accent, 0.1F), 0);
  draw_text({left + 3, area.max.y + 4}, step.low < across.low ? "←L" : "L", Font::heading, t.accent,
            {step.low < across.low ? 0.3F : 1, 0});
  draw_text({right - 3, area.max.y + 4}, step.high > across.high ? "H→" : "H", Font::heading, t.accent,
            {step.high > across.high ? 0.7F : 0, 0});
  chart.series(curve, {.colour = t.ink, .thickness = 1.6F});
  draw_dots(step, phase, [&](double alpha) {
    alpha = std::clamp(alpha, across.low, across.high);
    return chart.at(alpha, step.gain_at(alpha));
  });
}

}  // namespace

void draw_step_diagrams(const Box& box, const svm::Step& step, Phase phase) {
  Box rest = box;
  const Box key = rest.cut_bottom(16);
  draw_constraint_box(rest.cut_left(std::min(rest.height() + 6, 0.55F * rest.width()), 4), step, phase);
  draw_parabola(rest, step, phase);
  ImVec2 pen(key.min.x + 6, key.centre().y);
  for (const auto& [dot, name] :
       {std::pair{Dot::old, "step.old"}, {Dot::unclipped, "step.unclipped"}, {Dot::clipped, "step.clipped"}}) {
    draw_dot(pen, dot);
    pen.x = draw_text(pen + ImVec2(11, 0), tr(name), Font::tiny, theme().muted).max.x + 20;
  }
}

}  // namespace ui
