#include "ui/plot/scenery.hpp"

#include <algorithm>
#include <cmath>

#include "scene/figures.hpp"
#include "ui/kit/section.hpp"
#include "ui/plot/annotations.hpp"
#include "ui/plot/axes.hpp"

namespace ui {
namespace {

using Mark = LegendEntry::Mark;

void add_markers(Frame& frame, const Plot& plot, const scene::SharedPair& pair) {
  const scene::Prepared& data = *plot.data;
  const Box visible = plot.box().inset(-20);
  const float radius = marker_radius(plot);
  const double largest_alpha = pair ? std::ranges::max(pair->solution.alphas) : 0;
  std::size_t k = 0;  // the row's index in the pair
  std::size_t t = 0;  // and among the test rows
  for (std::size_t row = 0; row < data.scaled.size(); ++row) {
    const std::size_t label = data.scaled.labels[row];
    const bool bystander =
        pair && !plot.voting && pair->rows.size() < data.training_rows.size() && !scene::is_in(pair->classes, label);
    const bool in_test = t < data.test_rows.size() && data.test_rows[t] == row;
    if (in_test) ++t;
    render::Marker marker = marker_of(plot, row, radius, in_test);
    if (bystander) marker.colour = faded(marker.colour, 0.25F);
    if (pair && k < pair->rows.size() && pair->rows[k] == row) add_ring(marker, plot, *pair, k++, largest_alpha);
    if (visible.contains(to_imgui(marker.centre))) frame.picture.markers.push_back(marker);
  }
}

/// The scores that belong to this very pair, if there are any yet.
std::shared_ptr<const scene::Scores> scores_for(const Frame& frame, const scene::SharedPair& pair) {
  const std::shared_ptr<const scene::Scores>& scores = frame.session.model.scores();
  return scores && scores->pair == pair.get() ? scores : nullptr;
}

/// Sets the plot up for a pair. What that changes takes the next frame to work out.
void arrange(Frame& frame, Plot& plot, const scene::SharedPair& pair) {
  const scene::Viewing& viewing = frame.scene.viewing;
  const std::shared_ptr<const scene::Trained>& trained = frame.session.model.trained();
  std::shared_ptr<const svm::Classifier> voting;
  if (pair && pair == frame.session.model.pair() && trained && trained->pairs.size() > 1 && plot.is_planar() &&
      viewing.regions && viewing.view != scene::View::step) {
    voting = {trained, &trained->classifier};
  }
  if (!plot.is_planar()) {
    plot.strip.lay_out(pair, scores_for(frame, pair));
    plot.camera.fill(plot.strip.extent());
  }
  if (std::exchange(plot.voting, voting) != voting) frame.animating = true;
}

/// For an exercise, which speaks of points by their numbers.
void number_points(const Plot& plot, const svm::Indices& chosen) {
  for (std::size_t row = 0; row < plot.data->scaled.size(); ++row) {
    const ImVec2 at = plot.row_on_screen(row);
    if (std::ranges::contains(chosen, row)) {
      canvas().AddCircleFilled(at, 13, faded(theme().accent, 0.2F));
      canvas().AddCircle(at, 13, theme().accent, 0, 2);
    }
    draw_text(at - ImVec2(16, 16), std::to_string(row), Font::strong, theme().ink, align::centre);
  }
}

void draw_mark(Mark mark, ImVec2 at) {
  const Theme& t = theme();
  const ImVec2 half(7, 0);
  switch (mark) {
    case Mark::boundary: draw_line(at - half, at + half, t.ink, 2.4F); break;
    case Mark::accent_line: draw_line(at - half, at + half, t.accent, 2.4F); break;
    case Mark::dashed: draw_dashed(at - half, at + half, t.good, 2.4F); break;
    case Mark::accent_dashed: draw_dashed(at - half, at + half, t.accent, 2.4F); break;
    case Mark::test: canvas().AddCircle(at, 4, t.class_colour(1), 0, 1.8F); break;
    case Mark::shortfall: draw_line(at - half, at + half, t.warning, 1.2F); break;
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

float marker_radius(const Plot& plot) {
  const float room_each = plot.box().width() * plot.box().height() / static_cast<float>(plot.data->scaled.size() + 1);
  return std::clamp(5.2F * std::pow(room_each / 5500, 0.28F), 1.2F, 5.2F);
}

render::Marker marker_of(const Plot& plot, std::size_t row, float radius, bool in_test) {
  const std::size_t label = plot.data->scaled.labels[row];
  render::Marker marker{.centre = to_pixel(plot.row_on_screen(row)),
                        .radius = radius,
                        .shape = static_cast<float>(label),
                        .colour = theme().class_colour(label)};
  if (in_test) marker.style = render::Marker::hollow;
  return marker;
}

void add_ring(render::Marker& marker, const Plot& plot, const svm::TrainedPair& pair, std::size_t k,
              double largest_alpha) {
  const scene::Role role = scene::point_figures(pair, k).role;
  if (role != scene::Role::outside) marker.ring_radius = outer_radius(plot, pair, k, largest_alpha);
  if (role == scene::Role::bound) marker.style = render::Marker::shaded_ring;
}

float outer_radius(const Plot& plot, const svm::TrainedPair& pair, std::size_t k, double largest_alpha) {
  const double alpha = pair.solution.alphas[k];
  const float growth = alpha > 0 ? 1.6F + (1.3F * static_cast<float>(std::sqrt(alpha / largest_alpha))) : 1;
  return marker_radius(plot) * growth;
}

void draw_plot(Frame& frame, Plot& plot, const scene::SharedPair& shown, std::span<const LegendEntry> more) {
  const bool fits = shown && shown->problem.x.features() == plot.data->scaled.x.features();
  const scene::SharedPair pair = fits && shows(Part::solution) ? shown : nullptr;
  arrange(frame, plot, pair);
  if (!frame.drawing) return;
  const Clip clip(plot.box());
  const Theme& t = theme();
  frame.picture.camera = plot.camera;
  add_markers(frame, plot, pair);
  draw_axes(plot, pair);

  std::vector<LegendEntry> entries;
  if (plot.voting) {
    frame.picture.regions = plot.regions.field();
    frame.picture.palette = t.classes;
    frame.picture.fields.push_back({.field = plot.field.field(), .style = {.boundary = t.accent, .ghost = true}});
    entries = {
        {Mark::boundary, "legend.vote"}, {Mark::accent_dashed, "legend.pair"}, {Mark::free, "legend.pair_support"}};
  } else if (pair) {
    frame.picture.fields.push_back({.field = plot.field.field(),
                                    .style = {.negative = t.class_colour(pair->classes.negative),
                                              .positive = t.class_colour(pair->classes.positive),
                                              .boundary = t.ink}});
    entries = {{Mark::boundary, "legend.boundary"}, {Mark::margin, "legend.margin"}, {Mark::free, "legend.free"}};
  }
  if (pair) {
    annotate(plot, *pair, frame.scene.viewing);
    if (const auto scores = scores_for(frame, pair)) mark_wrong_predictions(plot, *scores);
    entries.insert(entries.end(), {{Mark::bound, "legend.bound"}, {Mark::mistake, "legend.mistake"}});
  }
  if (frame.session.numbered) number_points(plot, frame.session.marked);
  if (!plot.data->test_rows.empty()) entries.push_back({Mark::test, "legend.test"});
  if (const auto at = plot.selection_on_screen()) draw_selection(*at, plot.selection.row.has_value());
  entries.insert(entries.end(), more.begin(), more.end());
  if (entries.empty() || (plot.is_cramped() && !plot.legend_wanted)) return;
  Box room = plot.box();
  room.cut_right(plot.is_cramped() ? theme().target + 4 : 0);
  draw_legend(room, entries);
}

}  // namespace ui
