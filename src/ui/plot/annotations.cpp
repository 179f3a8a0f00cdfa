#include "ui/plot/annotations.hpp"

#include <algorithm>
#include <cmath>

#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/kit/section.hpp"
#include "ui/plot/scenery.hpp"

namespace ui {
namespace {

constexpr std::size_t most_labels = 40;

/// Places labels beside points, where they cover neither a point nor each other. One with no room is left out.
class Labeller {
 public:
  explicit Labeller(const Box& room) : room_(room) {}

  void reserve(const Box& box) { taken_.push_back(box); }

  void label(ImVec2 at, float radius, const std::string& words, ImU32 colour) {
    const ImVec2 size = measure(words, Font::tiny) - ImVec2(0, 3);
    const ImVec2 reach = (size / 2) + ImVec2(radius + 2, radius + 1);
    for (const ImVec2 side :
         {ImVec2(1, 0), {-1, 0}, {0, -1}, {0, 1}, {0.9F, -0.9F}, {-0.9F, 0.9F}, {0.9F, 0.9F}, {-0.9F, -0.9F}}) {
      const Box box = box_around(at + (side * reach), size);
      const auto in_the_way = [&](const Box& other) { return other.overlaps(box); };
      if (!room_.contains(box.min) || !room_.contains(box.max) || std::ranges::any_of(taken_, in_the_way)) continue;
      fill(box.inset(-1, 1), faded(theme().paper, 0.65F), 3);
      draw_text(box.centre(), words, Font::tiny, colour, align::centre);
      reserve(box.inset(-2, 0));
      return;
    }
  }

 private:
  Box room_;
  std::vector<Box> taken_;
};

render::Place moved(svm::Point from, const std::vector<double>& direction, double amount) {
  return {from[0] + (amount * direction[0]), from[1] + (amount * direction[1])};
}

/// A ruler across the margin and an arrow along w, put on the boundary where few points are near.
void draw_normal(const Plot& plot, const svm::TrainedPair& pair, double norm, Labeller& labeller) {
  const svm::Model& model = pair.solution.model;
  const std::vector<double> w = model.w();
  const double per_unit_f = 1 / (norm * norm);
  const render::Place middle = plot.camera.to_plane(to_pixel(plot.box().centre()));
  const render::Place foot = moved(middle, w, -model.decision(middle) * per_unit_f);
  const ImVec2 across = plot.to_screen(moved(foot, w, per_unit_f)) - plot.to_screen(foot);
  ImVec2 tangent(static_cast<float>(w[1] / norm),
                 static_cast<float>(w[0] / norm * plot.camera.pixels_per_unit(1) / plot.camera.pixels_per_unit(0)));
  tangent /= length(tangent);

  std::optional<ImVec2> best;
  float clearest = -1;
  for (int k = -7; k <= 7; ++k) {
    const ImVec2 at = plot.to_screen(foot) + (tangent * (36 * static_cast<float>(k)));
    float clearance = 110 - std::abs(static_cast<float>(k));
    for (std::size_t i = 0; i < std::min(pair.rows.size(), most_annotated); ++i) {
      const ImVec2 offset = plot.to_screen(pair.problem.x[i]) - at;
      clearance = std::min({clearance, length(offset), length(offset - (tangent * 80))});
    }
    if (!plot.box().inset(80, 70).contains(at) || clearance <= clearest) continue;
    clearest = clearance;
    best = at;
  }
  if (!best || length(across) == 0) return;
  const ImVec2 ruler = *best + (tangent * 22);
  draw_arrow(ruler, ruler + across, theme().muted, 1.2F);
  draw_arrow(ruler, ruler - across, theme().muted, 1.2F);
  const ImVec2 side(tangent.x >= 0 ? -0.04F : 1.04F, 0.5F);
  if (shows(Part::figures)) {
    const std::string width = text::tr("plot.margin_width", text::figure(2 / norm));
    const float span = measure(width, Font::small).x + gap;
    ImVec2 at = ruler + (tangent * 8);
    at.x = std::max(plot.box().min.x + (side.x * span), std::min(at.x, plot.box().max.x - ((1 - side.x) * span)));
    labeller.reserve(draw_tag(at, width, Font::small, theme().ink, side));
  }
  labeller.reserve(draw_w(*best - (tangent * 22), across, theme().ink));
}

void label_support(const Plot& plot, const svm::TrainedPair& pair, const svm::Indices& visible_support,
                   const scene::Viewing& viewing, Labeller& labeller) {
  const double largest_alpha = std::ranges::max(pair.solution.alphas);
  for (const std::size_t k : visible_support) {
    const scene::PointFigures point = scene::point_figures(pair, k);
    const ImVec2 at = plot.to_screen(pair, k);
    const float radius = outer_radius(plot, pair, k, largest_alpha);
    if (viewing.slack && point.role == scene::Role::bound) {
      labeller.label(at, radius, text::tr("plot.slack", text::fixed(point.slack(), 2)), theme().warning);
    }
    if (viewing.alpha_labels && shows(Part::multipliers))
      labeller.label(at, radius, text::brief(point.alpha, 3), theme().ink);
  }
}

}  // namespace

void annotate(const Plot& plot, const svm::TrainedPair& pair, const scene::Viewing& viewing) {
  const svm::Model& model = pair.solution.model;
  const double norm = scene::norm_of(pair.solution).value_or(0);
  const bool has_normal =
      plot.is_planar() && !plot.voting && model.space.kernel.kind == svm::KernelKind::linear && norm > 0;
  Labeller labeller(plot.box());
  if (has_normal) draw_normal(plot, pair, norm, labeller);
  if (pair.rows.size() > most_annotated) return;

  const double largest_alpha = std::ranges::max(pair.solution.alphas);
  const std::vector<double> w = has_normal ? model.w() : std::vector<double>();
  svm::Indices visible_support;
  for (std::size_t k = 0; k < pair.rows.size(); ++k) {
    const ImVec2 at = plot.to_screen(pair, k);
    if (!plot.box().contains(at)) continue;
    const scene::PointFigures point = scene::point_figures(pair, k);
    const float radius = outer_radius(plot, pair, k, largest_alpha);
    labeller.reserve(box_around(at, ImVec2(1.7F * radius, 1.7F * radius)));
    if (point.alpha > 0) visible_support.push_back(k);
    if (point.misclassified() && norm > 0 && !plot.voting) cross_point(plot, at, radius);
    if (viewing.slack && has_normal && point.slack() > 0) {
      const render::Place on_margin = moved(pair.problem.x[k], w, point.y * point.slack() / (norm * norm));
      draw_dashed(at, plot.to_screen(on_margin),
                  theme().class_colour(point.y > 0 ? pair.classes.positive : pair.classes.negative), 1.5F);
    }
  }

  if (visible_support.size() <= most_labels && !plot.voting)
    label_support(plot, pair, visible_support, viewing, labeller);
}

void mark_wrong_predictions(const Plot& plot, const scene::Scores& scores) {
  const scene::Prepared& data = *plot.data;
  if (scores.trained->data != plot.data || data.scaled.size() > most_annotated) return;
  for (const std::size_t row : plot.voting ? svm::all_indices(data.scaled.size()) : data.test_rows) {
    if (scores.misses(row, plot.voting != nullptr))
      cross_point(plot, plot.row_on_screen(row), 1.3F * marker_radius(plot));
  }
}

void cross_point(const Plot& plot, ImVec2 at, float radius) {
  draw_cross(at + (ImVec2(0.72F, -0.72F) * (radius + 1)), 0.7F * marker_radius(plot));
}

Box draw_w(ImVec2 tail, ImVec2 direction, ImU32 colour) {
  const ImVec2 arrow = direction * (44 / length(direction));
  draw_arrow(tail, tail + arrow, colour, 2);
  return draw_text(tail + (arrow * 1.22F), text::tr("plot.w"), Font::strong, colour, align::centre);
}

void draw_cross(ImVec2 at, float reach) {
  for (const auto& [colour, thickness] : {std::pair{theme().paper, reach + 0.5F}, {theme().warning, reach / 2}}) {
    draw_line(at - ImVec2(reach, reach), at + ImVec2(reach, reach), colour, thickness);
    draw_line(at - ImVec2(reach, -reach), at + ImVec2(reach, -reach), colour, thickness);
  }
}

void draw_warning(ImVec2 at) {
  draw_line(at - ImVec2(0, 5), at + ImVec2(0, 1.5F), theme().warning, 2);
  canvas().AddCircleFilled(at + ImVec2(0, 4), 1.3F, theme().warning);
}

void draw_selection(ImVec2 at, bool is_point) {
  if (is_point) {
    canvas().AddCircle(at, 15, theme().accent, 0, 3);
    return;
  }
  for (const ImVec2 way : {ImVec2(1, 0), {-1, 0}, {0, 1}, {0, -1}})
    draw_line(at + (way * 3), at + (way * 11), theme().accent, 2);
}

}  // namespace ui
