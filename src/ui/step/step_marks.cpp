#include "ui/step/step_marks.hpp"

#include <algorithm>

#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/plot/annotations.hpp"
#include "ui/plot/scenery.hpp"

namespace ui {
namespace {

constexpr float pair_ring = 18;

}  // namespace

void mark_member(const Plot& plot, const svm::TrainedPair& pair, std::size_t k, const char* key, ImVec2 other) {
  const ImVec2 at = plot.to_screen(pair, k);
  canvas().AddCircle(at, pair_ring, theme().accent, 0, 2.2F);
  const bool above = at.y <= other.y;
  draw_tag(at + ImVec2(0, above ? -pair_ring - 2 : pair_ring + 2), text::tr(key, pair.rows[k]), Font::strong,
           theme().accent, above ? align::above : align::below);
}

void mark_pair(const Plot& plot, const svm::TrainedPair& pair, const svm::Step& step) {
  const ImVec2 i = plot.to_screen(pair, step.i.index);
  const ImVec2 j = plot.to_screen(pair, step.j.index);
  if (length(j - i) > 2 * pair_ring) {
    const ImVec2 rim = (j - i) * (pair_ring / length(j - i));
    draw_line(i + rim, j - rim, theme().accent, 2);
  }
  mark_member(plot, pair, step.i.index, "step.mark_i", j);
  mark_member(plot, pair, step.j.index, "step.mark_j", i - ImVec2(0, 0.1F));
}

void mark_violators(const Plot& plot, const scene::Snapshot& snapshot) {
  if (snapshot.violators.size() > most_annotated) return;
  const svm::TrainedPair& pair = *snapshot.pair;
  const double largest_alpha = std::ranges::max(pair.solution.alphas);
  for (const std::size_t k : snapshot.violators) {
    const ImVec2 at = plot.to_screen(pair, k);
    if (plot.box().contains(at))
      draw_warning(at - (ImVec2(0.8F, 0.6F) * (outer_radius(plot, pair, k, largest_alpha) + 6)));
  }
}

std::vector<Column> step_columns(const scene::Snapshot& snapshot) {
  const svm::TrainedPair& pair = *snapshot.pair;
  const auto error = [&pair](std::size_t k) { return pair.solution.decisions[k] - pair.problem.y[k]; };
  const auto violates = [&snapshot](std::size_t k) { return std::ranges::binary_search(snapshot.violators, k); };
  std::vector<Column> columns = solution_columns(pair);
  const auto after_f = std::ranges::find(columns, "table.f", &Column::key) + 1;
  columns.insert(
      after_f, {{.key = "table.error", .value = error, .words = [=](std::size_t k) { return text::amount(error(k)); }},
                {.key = "table.kkt",
                 .value = [=](std::size_t k) { return violates(k) ? 1.0 : 0.0; },
                 .words = [=](std::size_t k) { return text::tr(violates(k) ? "table.violates" : "table.holds"); }}});
  return columns;
}

}  // namespace ui
