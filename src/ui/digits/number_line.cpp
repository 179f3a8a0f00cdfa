#include <algorithm>
#include <cmath>
#include <numbers>

#include "text/numbers.hpp"
#include "ui/digits/galleries.hpp"
#include "ui/kit/panel.hpp"
#include "ui/play/solution_panel.hpp"

namespace ui {
namespace {

/// Takes f to the screen.
struct DecisionAxis {
  Box box;
  double low = 0;
  double high = 0;
  float inset = 0;

  float operator()(double f) const {
    const double share = (std::clamp(f, low, high) - low) / (high - low);
    return std::round(std::lerp(box.min.x + inset, box.max.x - inset, static_cast<float>(share)));
  }
};

void draw_backdrop(const Exhibit& exhibit, const DecisionAxis& axis, const Box& labels) {
  const Box& box = axis.box;
  const auto mark = [&](double f, const std::string& words, ImU32 colour, float thickness) {
    draw_line({axis(f), box.min.y}, {axis(f), box.max.y + 3}, colour, thickness);
    draw_text({axis(f), labels.centre().y}, words, Font::tiny, colour, align::centre);
  };
  const bool roomy = axis(1) - axis(0) > 110;
  for (const bool positive : {false, true}) {
    const double sign = positive ? 1 : -1;
    const ImU32 colour = side_colour(positive);
    const float edge = positive ? box.max.x : box.min.x;
    const ImU32 tint = faded(colour, 0.13F);
    const ImU32 none = faded(colour, 0);
    fill({{axis(sign), box.min.y}, {edge, box.max.y}}, tint, 0);
    canvas().AddRectFilledMultiColor({axis(0), box.min.y}, {axis(sign), box.max.y}, none, faded(colour, 0.06F),
                                     faded(colour, 0.06F), none);
    const std::string value = positive ? "+1" : "−1";
    mark(sign, roomy ? text::tr("digits.margin_at", value) : value, colour, 1.2F);
    draw_text({edge, labels.centre().y}, std::string(class_glyph(positive ? 1 : 0)) + " " + exhibit.side_name(positive),
              Font::heading, colour, positive ? align::right : align::left);
  }
  mark(0, roomy ? text::tr("legend.boundary") : "0", theme().ink, 2);
}

void draw_margin_width(const svm::Solution& solution, const DecisionAxis& axis, float side) {
  const std::string words = text::tr("digits.margin", margin_text(solution));
  const ImVec2 middle(axis(0), axis.box.max.y - 16);
  const ImVec2 reach(axis(1) - axis(0) - (side / 2) - 4, 0);
  if (measure(words, Font::small).x + 40 > 2 * reach.x) return;
  draw_arrow(middle, middle + reach, theme().muted, 1);
  draw_arrow(middle, middle - reach, theme().muted, 1);
  fill(box_around(middle, measure(words, Font::small) + ImVec2(10, 2)), theme().paper, 4);
  draw_text(middle, words, Font::small, theme().muted, align::centre);
}

void draw_visitor(const Exhibit& exhibit, const DecisionAxis& axis, float side) {
  const float x = axis(exhibit.reading->decision);
  const Box tile = box_around({x, axis.box.centre().y}, ImVec2(side, side) * 1.5F);
  draw_dashed({x, axis.box.min.y}, {x, axis.box.max.y}, theme().accent, 1.5F);
  fill(tile.inset(-4), theme().paper, 8);
  exhibit.thumbnails.draw(tile, *exhibit.image, theme().accent);
  outline(tile.inset(-1), theme().accent, 2.5F, 5);
  draw_tag({x, tile.max.y + 5}, "x", Font::heading, theme().accent, align::below);
}

}  // namespace

void number_line(const Exhibit& exhibit, scene::Digits& digits, float height) {
  const svm::TrainedPair& pair = exhibit.pair;
  const svm::Solution& solution = pair.solution;
  const float top = ImGui::GetCursorScreenPos().y;
  paragraph("digits.line_note", text::tr("digits.line_note"));
  Box box = next_row(std::max(170.0F, std::floor(height - (ImGui::GetCursorScreenPos().y - top)) - 1), 0);
  const Box labels = box.cut_bottom(18, 3);
  const auto lanes = static_cast<std::size_t>(std::min(box.height() / 32, 12.0F));
  const float lane_height = box.height() / static_cast<float>(lanes);
  const float side = std::floor(lane_height - 4);
  const auto [least, most] = std::ranges::minmax(solution.decisions);
  const DecisionAxis axis{.box = box, .low = std::min(least, -1.5), .high = std::max(most, 1.5), .inset = 0.8F * side};
  draw_backdrop(exhibit, axis, labels);
  draw_margin_width(solution, axis, side);

  // Every image is a dot, and as many as fit are shown over them: first the support vectors, by α.
  svm::Indices order = svm::all_indices(pair.rows.size());
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t k) { return solution.alphas[k]; });
  std::vector<std::vector<float>> taken(lanes);
  std::vector<std::pair<std::size_t, Box>> tiles;
  for (const std::size_t k : order) {
    // The height means nothing. Steps of the golden ratio spread any run of rows evenly.
    const auto share = static_cast<float>(std::fmod(static_cast<double>(k) * std::numbers::phi, 1.0));
    const float x = axis(solution.decisions[k]);
    const ImVec2 dot(x, std::lerp(box.min.y + 3, box.max.y - 3, share));
    canvas().AddCircleFilled(dot, 1.8F, faded(side_colour(pair.problem.y[k] > 0), 0.6F), 6);
    const std::size_t lane = std::min(static_cast<std::size_t>(share * static_cast<float>(lanes)), lanes - 1);
    if (std::ranges::any_of(taken[lane], [&](float other) { return std::abs(other - x) < side + 3; })) continue;
    taken[lane].push_back(x);
    const ImVec2 corner(x - std::floor(side / 2), std::round(box.min.y + (static_cast<float>(lane) * lane_height) + 2));
    tiles.emplace_back(k, Box{corner, corner + ImVec2(side, side)});
  }
  std::vector<Placed> placed;
  for (const auto& [k, tile] : tiles) {
    const ImU32 colour = side_colour(pair.problem.y[k] > 0);
    exhibit.thumbnails.draw(tile, exhibit.task().image(pair.rows[k]), colour);
    outline(tile, solution.alphas[k] > 0 ? theme().ink : faded(colour, 0.25F), solution.alphas[k] > 0 ? 1.3F : 1, 4);
    if (const auto specimen = exhibit.task().specimen(pair.rows[k])) placed.push_back({tile, *specimen});
  }
  std::ranges::stable_sort(placed, {}, [](const Placed& image) { return image.box.min.x; });
  pick_among("digits.next_along", box, placed, digits);
  if (exhibit.reading) draw_visitor(exhibit, axis, side);
}

}  // namespace ui
