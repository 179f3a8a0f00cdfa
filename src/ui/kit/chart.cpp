#include "ui/kit/chart.hpp"

#include <cmath>
#include <vector>

#include "render/camera.hpp"
#include "text/numbers.hpp"

namespace ui {
namespace {

/// Round values along an axis, at most about `count` of them.
std::vector<double> ticks_of(const Axis& axis, float count) {
  const double low = axis.logarithmic ? std::log10(axis.low) : axis.low;
  const double high = axis.logarithmic ? std::log10(axis.high) : axis.high;
  std::vector<double> ticks;
  if (!(high > low) || !std::isfinite(high - low)) return ticks;
  const double least = (high - low) / std::max(count, 2.0F);
  const double step = axis.logarithmic ? std::ceil(least) : render::round_step(least);
  for (int k = 0; k < 50; ++k) {
    const double tick = (std::ceil((low / step) - 1e-9) + k) * step;
    if (tick > high + (1e-9 * step)) break;
    ticks.push_back(axis.logarithmic ? std::pow(10.0, tick) : tick);
  }
  return ticks;
}

/// Dashes run on from one piece to the next, however short the pieces are.
void draw_path(const std::vector<ImVec2>& path, const Stroke& stroke) {
  constexpr float pitch = 9;
  constexpr float dash = 5.5F;
  if (!stroke.dashed) {
    canvas().AddPolyline(path.data(), static_cast<int>(path.size()), stroke.colour, 0, stroke.thickness);
    return;
  }
  float phase = 0;
  for (std::size_t k = 1; k < path.size(); ++k) {
    const ImVec2 way = path[k] - path[k - 1];
    const float reach = length(way);
    for (int n = 0; reach > 0 && (pitch * static_cast<float>(n)) - phase < reach; ++n) {
      const float start = (pitch * static_cast<float>(n)) - phase;
      if (start + dash <= 0) continue;
      draw_line(path[k - 1] + (way * (std::max(start, 0.0F) / reach)),
                path[k - 1] + (way * (std::min(start + dash, reach) / reach)), stroke.colour, stroke.thickness);
    }
    phase = std::fmod(phase + reach, pitch);
  }
}

}  // namespace

float Axis::share(double value) const {
  const double along = logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
  return along > 0 ? static_cast<float>(std::min(along, 1.0)) : 0;
}

double Axis::value(float share) const {
  const double along = std::clamp(share, 0.0F, 1.0F);
  return logarithmic ? low * std::pow(high / low, along) : std::lerp(low, high, along);
}

Chart Chart::framed(Box outer, Axis x, Axis y) {
  const Theme& t = theme();
  draw_text(outer.cut_top(18, 8), y.title, Font::small, t.muted);
  draw_text(outer.cut_bottom(17, 17), x.title, Font::small, t.muted, align::right);
  const std::vector<double> y_ticks = ticks_of(y, outer.height() / 30);
  float widest = 0;
  for (const double tick : y_ticks) widest = std::max(widest, measure(text::brief(tick), Font::tiny).x);
  outer.cut_left(widest + 6);
  outer.cut_right(12);

  Chart chart{.box = outer, .x = std::move(x), .y = std::move(y)};
  for (const double tick : y_ticks) {
    const float height = std::floor(chart.at(0, tick).y) + 0.5F;
    draw_line({outer.min.x, height}, {outer.max.x, height}, faded(t.muted, 0.15F));
    draw_text({outer.min.x - 5, height}, text::brief(tick), Font::tiny, t.muted, align::right);
  }
  for (const double tick : ticks_of(chart.x, outer.width() / 64)) {
    const float across = std::floor(chart.at(tick, 0).x) + 0.5F;
    draw_line({across, outer.min.y}, {across, outer.max.y}, faded(t.muted, 0.15F));
    draw_text({across, outer.max.y + 2}, text::brief(tick), Font::tiny, t.muted, align::below);
  }
  return chart;
}

ImVec2 Chart::at(double x_value, double y_value) const {
  return {box.min.x + (box.width() * x.share(x_value)), box.max.y - (box.height() * y.share(y_value))};
}

void Chart::series(std::span<const std::array<double, 2>> points, const Stroke& stroke) const {
  std::vector<ImVec2> path;
  for (const auto& [x_value, y_value] : points) {
    const ImVec2 next = at(x_value, y_value);
    if (path.empty() || length(next - path.back()) > 1) path.push_back(next);
  }
  draw_path(path, stroke);
}

float chart_key(ImVec2 left, const std::string& name, const Stroke& stroke) {
  draw_path({left, left + ImVec2(15, 0)}, stroke);
  return draw_text(left + ImVec2(20, 0), name, Font::small, theme().ink).max.x - left.x;
}

}  // namespace ui
