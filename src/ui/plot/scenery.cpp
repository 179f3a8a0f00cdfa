#include "ui/plot/scenery.hpp"

#include <algorithm>
#include <cmath>

#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/plot/annotations.hpp"

namespace ui {
namespace {

using Mark = LegendEntry::Mark;

void draw_axis(const Plot& plot, const data::Dataset& data, std::size_t axis) {
  const Box box = plot.box();
  const double step = plot.camera.tick_step(axis);
  const double low = plot.camera.to_plane({.x = box.min.x, .y = box.max.y})[axis];
  const double high = plot.camera.to_plane({.x = box.max.x, .y = box.min.y})[axis];
  const std::string name = data.features.empty() ? text::tr(axis == 0 ? "plot.x1" : "plot.x2") : data.features[axis];
  const Box title = axis == 0
                        ? draw_tag(box.max - ImVec2(4, 20), name, Font::small, theme().ink, {1, 1})
                        : draw_tag({box.min.x + 4, box.min.y + 4}, name, Font::small, theme().ink, align::top_left);
  float free_from = box.min.x + 24;
  for (int k = 0; k < 100; ++k) {
    const double value = (std::ceil(low / step) + k) * step;
    if (value > high) break;
    const ImVec2 at = plot.to_screen(std::array{value, value});
    const ImVec2 crisp(std::floor(at.x) + 0.5F, std::floor(at.y) + 0.5F);
    const ImU32 colour = faded(theme().muted, value == 0 ? 0.3F : 0.11F);
    const std::string label = text::brief(value, 12);
    if (axis == 0) {
      draw_line({crisp.x, box.min.y}, {crisp.x, box.max.y}, colour);
      if (at.x < free_from || at.x + measure(label, Font::tiny).x + 4 > box.max.x) continue;
      free_from = draw_text({at.x + 4, box.max.y - 2}, label, Font::tiny, theme().muted, {0, 1}).max.x + 4;
    } else {
      draw_line({box.min.x, crisp.y}, {box.max.x, crisp.y}, colour);
      if (at.y < title.max.y + 16 || at.y > box.max.y - 16) continue;
      draw_text({box.min.x + 5, at.y}, label, Font::tiny, theme().muted, {0, 1});
    }
  }
}

void add_markers(Frame& frame, const Plot& plot, const scene::SharedPair& pair) {
  const svm::Samples& samples = frame.scene.data->samples;
  const Box visible = plot.box().inset(-20);
  const float radius = marker_radius(plot, samples.size());
  const double largest_alpha = pair ? std::ranges::max(pair->solution.alphas) : 0;
  std::vector<render::Marker>& markers = frame.picture.markers;
  std::size_t k = 0;  // the row's index in the pair
  for (std::size_t row = 0; row < samples.size(); ++row) {
    const std::size_t label = samples.labels[row];
    render::Marker marker{.centre = plot.camera.to_screen(samples.x[row]),
                          .radius = radius,
                          .shape = static_cast<float>(label),
                          .colour = theme().class_colour(label)};
    if (pair && k < pair->rows.size() && pair->rows[k] == row) {
      const scene::Role role = scene::point_figures(*pair, k).role;
      if (role != scene::Role::outside) marker.ring_radius = outer_radius(plot, *pair, k, largest_alpha);
      if (role == scene::Role::bound) marker.style = render::Marker::shaded_ring;
      ++k;
    }
    if (visible.contains(to_imgui(marker.centre))) markers.push_back(marker);
  }
}

void draw_mark(Mark mark, ImVec2 at) {
  const Theme& t = theme();
  const ImVec2 half(7, 0);
  switch (mark) {
    case Mark::boundary: draw_line(at - half, at + half, t.ink, 2.4F); break;
    case Mark::accent_line: draw_line(at - half, at + half, t.accent, 2.4F); break;
    case Mark::dashed: draw_dashed(at - half, at + half, t.good, 2.4F); break;
    case Mark::mistake: draw_cross(at, 4); break;
    case Mark::violator: draw_warning(at); break;
    case Mark::margin:
      for (const std::size_t label : {0, 1}) {
        const ImVec2 offset(0, label == 0 ? 2.5F : -2.5F);
        draw_line(at - half + offset, at + half + offset, t.class_colour(label), 1.2F);
      }
      break;
    case Mark::bound: canvas().AddCircleFilled(at, 6, faded(t.ink, 0.2F)); [[fallthrough]];
    case Mark::free: canvas().AddCircle(at, 6, t.ink); break;
  }
}

/// Entries flow into as many lines as they need.
void draw_legend(const Box& plot, const std::vector<LegendEntry>& entries) {
  constexpr float line = 18;
  constexpr float mark_width = 19;
  const Box room = Box{plot.min + ImVec2(40, 0), plot.max}.inset(14, 10);
  std::vector<ImVec2> corners;
  Box card{room.min, room.min};
  ImVec2 pen = room.min;
  for (const LegendEntry& entry : entries) {
    const float width = mark_width + measure(text::tr(entry.key), Font::tiny).x;
    if (pen.x + width > room.max.x) pen = {room.min.x, pen.y + line};
    corners.push_back(pen);
    card.max = {std::max(card.max.x, pen.x + width), pen.y + line};
    pen.x += width + 12;
  }
  const ImVec2 to_right(room.max.x - card.max.x, 0);
  card = Box{card.min + to_right, card.max + to_right}.inset(-8, -4);
  fill(card, faded(theme().paper, 0.9F));
  for (std::size_t k = 0; k < entries.size(); ++k) {
    const ImVec2 at = corners[k] + to_right + ImVec2(0, line / 2);
    draw_mark(entries[k].mark, at + ImVec2(7, 0));
    draw_text(at + ImVec2(mark_width, 0), text::tr(entries[k].key), Font::tiny, theme().ink);
  }
}

}  // namespace

float marker_radius(const Plot& plot, std::size_t count) {
  const float room_each = plot.box().width() * plot.box().height() / static_cast<float>(count + 1);
  return std::clamp(5.2F * std::pow(room_each / 5500, 0.28F), 1.2F, 5.2F);
}

float outer_radius(const Plot& plot, const svm::TrainedPair& pair, std::size_t k, double largest_alpha) {
  const double alpha = pair.solution.alphas[k];
  const float growth = alpha > 0 ? 1.6F + (1.3F * static_cast<float>(std::sqrt(alpha / largest_alpha))) : 1;
  return marker_radius(plot, pair.rows.size()) * growth;
}

void draw_plot(Frame& frame, const Plot& plot, const scene::SharedPair& pair, std::span<const LegendEntry> more) {
  const Clip clip(plot.box());
  const Theme& t = theme();
  frame.picture.camera = plot.camera;
  add_markers(frame, plot, pair);
  for (const std::size_t axis : {0, 1}) draw_axis(plot, *frame.scene.data, axis);

  std::vector<LegendEntry> entries;
  if (pair) {
    frame.picture.fields.push_back({.field = plot.field.field(),
                                    .style = {.negative = t.class_colour(pair->classes.negative),
                                              .positive = t.class_colour(pair->classes.positive),
                                              .boundary = t.ink}});
    annotate(plot, *pair, frame.scene.viewing);
    entries = {{Mark::boundary, "legend.boundary"},
               {Mark::margin, "legend.margin"},
               {Mark::free, "legend.free"},
               {Mark::bound, "legend.bound"},
               {Mark::mistake, "legend.mistake"}};
  }
  if (const auto place = plot.selected_place(frame.scene))
    draw_selection(plot.to_screen(*place), plot.selection.row.has_value());
  entries.insert(entries.end(), more.begin(), more.end());
  if (!entries.empty()) draw_legend(plot.box(), entries);
}

}  // namespace ui
