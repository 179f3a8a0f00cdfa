#include "ui/figure/figure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/write/contours.hpp"
#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/figure/marks.hpp"
#include "ui/plot/scenery.hpp"
#include "ui/tune/candidate_name.hpp"

namespace ui {
namespace {

constexpr ImVec2 figure_size{1070, 680};
constexpr render::Area figure_area{.left = 84, .top = 40, .width = 750, .height = 584};

void svg_box(data::SvgWriter& svg, const Box& box, const std::string& fill, const std::string& stroke) {
  svg.element("rect", {{"x", box.min.x},
                       {"y", box.min.y},
                       {"width", box.width()},
                       {"height", box.height()},
                       {"fill", fill},
                       {"stroke", stroke}});
}

void svg_area(data::SvgWriter& svg, const std::string& path, ImU32 colour, double opacity) {
  svg.element("path", {{"d", path}, {"fill", svg_colour(colour)}, {"fill-opacity", opacity}});
}

void svg_contour(data::SvgWriter& svg, const char* name, const std::string& path, ImU32 colour, double width) {
  svg.element(
      "path",
      {{"class", name}, {"d", path}, {"fill", "none"}, {"stroke", svg_colour(colour)}, {"stroke-width", width}});
}

}  // namespace

Figure::Figure(Plot plot, const scene::Scene& scene, std::shared_ptr<const scene::Scores> scores)
    : plot_(std::move(plot)), scores_(std::move(scores)), pair_(scores_->trained, scores_->pair) {
  constexpr double spacing = 2;
  plot_.follow(scene);
  plot_.camera.set_area(figure_area);
  if (!plot_.is_planar()) {
    plot_.strip.lay_out(pair_, scores_);
    plot_.camera.fill(plot_.strip.extent());
  }
  if (plot_.is_planar() && scores_->trained->pairs.size() > 1 && scene.viewing.regions) {
    regions_.emplace(scores_->trained->classifier, plot_.camera.grid(spacing));
  } else {
    field_.emplace(*model_of(pair_), plot_.camera.grid(spacing));
  }
  caption_ = text::tr(scene.preparation.standardise ? "figure.caption_standardised" : "figure.caption",
                      candidate_name(scene::Candidate::of(scene)));
}

std::optional<std::string> Figure::next_piece() {
  if (stage_ == Stage::done) return std::nullopt;
  const bool clipped = stage_ == Stage::background || stage_ == Stage::points;
  if (draw_stage()) stage_ = static_cast<Stage>(std::to_underlying(stage_) + 1);
  const std::string piece = svg_.take();
  return clipped && !piece.empty() ? "<g clip-path=\"url(#plot)\">" + piece + "</g>\n" : piece;
}

bool Figure::draw_stage() {
  if (stage_ == Stage::background) return draw_background();
  if (stage_ == Stage::points) return draw_points();
  if (stage_ == Stage::opening) open_svg();
  if (stage_ == Stage::axes) draw_axes();
  if (stage_ == Stage::key) draw_key();
  if (stage_ == Stage::closing) svg_.close("svg");
  return true;
}

bool Figure::draw_background() {
  constexpr svm::Work budget = 2'000'000;
  if (regions_ && regions_->run(budget)) draw_region(*regions_, regions_drawn_++);
  if (!field_) return regions_drawn_ == plot_.data->all.classes.size();
  if (!field_->run(budget)) return false;
  draw_field(*field_);
  return true;
}

void Figure::open_svg() {
  using Writer = data::SvgWriter;
  // The key grows with the longest name, at about the width of a letter for each byte.
  const std::size_t longest = std::ranges::max(plot_.data->all.classes, {}, &std::string::size).size();
  const float width = figure_size.x + (7.5F * static_cast<float>(std::clamp<std::size_t>(longest, 24, 100) - 24));
  svg_.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", width},
                    {"height", figure_size.y},
                    {"viewBox", "0 0 " + Writer::number(width) + " " + Writer::number(figure_size.y)},
                    {"font-family", "'IBM Plex Sans', system-ui, sans-serif"},
                    {"font-size", 13},
                    {"stroke-linejoin", "round"},
                    {"fill", svg_colour(theme().ink)}});
  svg_.element("title", {}, caption_);
  svg_.open("clipPath", {{"id", "plot"}});
  svg_box(svg_, plot_.box(), "none", "none");
  svg_.close("clipPath");
}

void Figure::draw_axes() {
  svg_.element("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", svg_colour(theme().paper)}});
  svg_text(svg_, plot_.box().min - ImVec2(0, 18), caption_);
  if (plot_.is_planar()) {
    for (const std::size_t axis : {0, 1}) draw_axis(axis, feature_title(plot_.data->all, axis));
  } else {
    draw_axis(0, text::tr("table.f"));
  }
}

void Figure::draw_axis(std::size_t axis, const std::string& title) {
  const Box box = plot_.box();
  const render::Camera camera = plot_.user_camera();
  for (const double value : camera.ticks(axis)) {
    const ImVec2 at = to_imgui(camera.to_screen(std::array{value, value}));
    const ImVec2 foot = axis == 0 ? ImVec2(at.x, box.max.y) : ImVec2(box.min.x, at.y);
    svg_line(svg_, foot, axis == 0 ? ImVec2(at.x, box.min.y) : ImVec2(box.max.x, at.y), theme().line, 0.7);
    svg_text(svg_, foot + (axis == 0 ? ImVec2(0, 14) : ImVec2(-6, 0)), text::brief(value, 12),
             axis == 0 ? "middle" : "end");
  }
  // Turned a quarter to the left, x runs up the page.
  svg_.open("g", {{"transform", axis == 0 ? "rotate(0)" : "rotate(-90)"}, {"font-size", 15}});
  svg_text(svg_, axis == 0 ? ImVec2(box.centre().x, box.max.y + 38) : ImVec2(-box.centre().y, 16), title, "middle");
  svg_.close("g");
}

std::string Figure::path_around(const svm::Grid& grid, const std::vector<double>& values) const {
  std::string path;
  for (const data::Loop& loop : data::outlines(values, grid.columns)) {
    char command = 'M';
    for (const auto& [column, row] : loop) {
      const std::array place{grid.left + (column * grid.step_x), grid.bottom + (row * grid.step_y)};
      path += svg_step(std::exchange(command, 'L'), plot_.to_screen(place));
    }
    path += 'Z';
  }
  return path;
}

void Figure::draw_field(const svm::Field& field) {
  const auto beyond = [&](double sign, double level) {
    std::vector<double> values = field.values();
    for (double& value : values) value = (sign * value) - level;
    return path_around(field.grid(), values);
  };
  for (const auto& [label, sign] : {std::pair{pair_->classes.negative, -1}, {pair_->classes.positive, 1}}) {
    const ImU32 colour = theme().class_colour(label);
    const std::string safe = beyond(sign, 1);
    const std::string side = beyond(sign, 0);
    svg_area(svg_, side, colour, 0.06);
    svg_area(svg_, safe, colour, 0.12);
    svg_contour(svg_, "margin", safe, colour, 1.2);
    if (sign > 0) svg_contour(svg_, "boundary", side, theme().ink, 2.4);
  }
}

void Figure::draw_region(const render::Regions& regions, std::size_t label) {
  std::vector<double> values = regions.values();
  for (double& value : values) {
    const double distance = std::fmod(value, render::Regions::class_stride);
    value = static_cast<std::size_t>(value / render::Regions::class_stride) == label ? distance : -distance;
  }
  const std::string path = path_around(regions.grid(), values);
  svg_area(svg_, path, theme().class_colour(label), 0.15);
  svg_contour(svg_, "boundary", path, theme().ink, 2);
}

bool Figure::draw_points() {
  constexpr std::size_t rows_at_once = 300;
  const scene::Prepared& data = *plot_.data;
  const float radius = marker_radius(plot_);
  const double largest_alpha = std::ranges::max(pair_->solution.alphas);
  for (std::size_t count = rows_at_once; count > 0 && rows_drawn_ < data.scaled.size(); --count) {
    const std::size_t row = rows_drawn_++;
    const std::size_t label = data.scaled.labels[row];
    const ImVec2 at = plot_.row_on_screen(row);
    if (!plot_.box().inset(-20).contains(at) || !shows_class(label)) continue;
    render::Marker marker = marker_of(plot_, row, radius, std::ranges::binary_search(data.test_rows, row));
    if (const auto k = regions_ ? std::nullopt : scene::index_in(*pair_, row))
      add_ring(marker, plot_, *pair_, *k, largest_alpha);
    svg_marker(svg_, marker);
    if (scores_->misses(row, static_cast<bool>(regions_)))
      svg_cross(svg_, at + ImVec2(1.4F * radius, -1.4F * radius), 0.6F * radius);
  }
  return rows_drawn_ == data.scaled.size();
}

bool Figure::shows_class(std::size_t label) const { return regions_ || scene::is_in(pair_->classes, label); }

void Figure::draw_key() {
  const Theme& t = theme();
  const data::Dataset& data = plot_.data->all;
  svg_box(svg_, plot_.box(), "none", svg_colour(t.muted));
  const float pitch = data.classes.size() > 20 ? 16 : 22;
  ImVec2 at(plot_.box().max.x + 22, plot_.box().min.y + 8 - pitch);
  const auto entry = [&](const std::string& words) {
    at.y += pitch;
    svg_text(svg_, at + ImVec2(15, 0), words);
    return at;
  };
  const auto line = [&](ImVec2 middle, ImU32 colour, double width) {
    svg_line(svg_, middle - ImVec2(8, 0), middle + ImVec2(8, 0), colour, width);
  };
  for (std::size_t label = 0; label < data.classes.size(); ++label) {
    if (!shows_class(label)) continue;
    svg_marker(svg_, {.centre = to_pixel(entry(class_name(data, label))),
                      .radius = 5,
                      .shape = static_cast<float>(label),
                      .colour = t.class_colour(label)});
  }
  at.y += 8;
  line(entry(text::tr(regions_ ? "legend.vote" : "legend.boundary")), t.ink, 2.4);
  if (!regions_) {
    line(entry(text::tr("legend.margin")) + ImVec2(0, 2.5F), t.class_colour(pair_->classes.negative), 1.2);
    line(at - ImVec2(0, 2.5F), t.class_colour(pair_->classes.positive), 1.2);
    svg_marker(svg_, {.centre = to_pixel(entry(text::tr("legend.free"))), .ring_radius = 7});
    svg_marker(
        svg_,
        {.centre = to_pixel(entry(text::tr("legend.bound"))), .ring_radius = 7, .style = render::Marker::shaded_ring});
  }
  svg_cross(svg_, entry(text::tr("legend.mistake")), 4);
  if (plot_.data->test_rows.empty()) return;
  svg_marker(svg_, {.centre = to_pixel(entry(text::tr("legend.test"))),
                    .radius = 5,
                    .shape = 1,
                    .style = render::Marker::hollow,
                    .colour = t.ink});
}

}  // namespace ui
