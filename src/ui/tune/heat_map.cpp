#include "ui/tune/heat_map.hpp"

#include <cmath>

#include "text/numbers.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tune/candidate_name.hpp"
#include "ui/tune/results_table.hpp"

namespace ui {
namespace {

/// 1 for the least error so far, a half for one step behind it, a third for two. This tells the good cells apart,
/// however bad the worst one is.
std::vector<float> depths_of(const scene::Batch& batch) {
  const std::size_t count = batch.trials().size();
  double least = 100;
  for (std::size_t k = 0; k < count; ++k) {
    least = std::min(least, measured(batch, k, Measure::validation_error).value_or(least));
  }
  const double step = 2 + (least / 5);
  std::vector<float> depths(count);
  for (std::size_t k = 0; k < count; ++k) {
    if (const auto error = measured(batch, k, Measure::validation_error)) {
      depths[k] = static_cast<float>(step / (step + *error - least));
    }
  }
  return depths;
}

struct Cell {
  std::size_t trial = 0;
  float depth = 0;
  bool current = false;
  bool best = false;
};

bool heat_cell(const Box& box, const scene::Study& study, const Cell& cell) {
  const Theme& t = theme();
  const std::string name = candidate_name(study.plan().candidates[cell.trial]);
  std::string words = measured_words(*study.batch(), cell.trial, Measure::validation_error);
  const Touch touch = sense({.kind = Control::Kind::toggle,
                             .id = "tune.cell." + std::to_string(cell.trial),
                             .label = cell.best ? text::tr("trials.best", name) : name,
                             .value = words,
                             .position = cell.current ? 1 : 0,
                             .box = box});
  fill(box, t.well, 4);
  fill(box, faded(t.good, 0.5F * cell.depth), 4);
  if (cell.current || touch.hovered) outline(box, cell.current ? t.accent : t.muted, cell.current ? 2.5F : 1, 4);
  const bool roomy = box.width() > 56;
  if (!roomy) std::erase(words, '%');
  if (cell.best) words = "★" + words;
  draw_text(box, words, cell.best ? Font::heading : Font::small, t.ink, align::centre);
  return touch.clicked;
}

}  // namespace

std::optional<std::size_t> heat_map(Box box, const scene::Study& study, const scene::Candidate& current) {
  const Theme& t = theme();
  const auto& [candidates, columns] = study.plan();
  const std::size_t rows = candidates.size() / columns;
  draw_text(box.cut_top(18, 6), text::tr("tune.grid_title"), Font::small, t.muted);
  const Box side = box.cut_left(measure(text::brief(candidates.back().cost), Font::tiny).x + 14, 5);
  draw_text(box.cut_bottom(17), text::tr("tune.axis.gamma"), Font::small, t.muted, align::right);
  const Box foot = box.cut_bottom(17);
  draw_text({side.min.x, box.centre().y}, text::tr("tune.parameter.cost"), Font::small, t.muted);

  const std::vector<float> depths = depths_of(*study.batch());
  const std::optional<std::size_t> best = study.batch()->best();
  const float pitch = std::floor(box.height() / static_cast<float>(rows));
  std::optional<std::size_t> clicked;
  for (std::size_t row = rows; row-- > 0;) {
    const Box line = box.cut_top(pitch - 2, 2);
    draw_text({side.max.x, line.centre().y}, text::brief(candidates[row * columns].cost), Font::tiny, t.muted,
              align::right);
    for (std::size_t k = row * columns; k < (row + 1) * columns; ++k) {
      const Cell cell{.trial = k, .depth = depths[k], .current = candidates[k] == current, .best = k == best};
      if (heat_cell(line.column(k % columns, columns, 2), study, cell)) clicked = k;
    }
  }
  // A label that would touch the last one is left out.
  float free_from = 0;
  for (std::size_t k = 0; k < columns; ++k) {
    const std::string label = text::brief(candidates[k].kernel.gamma);
    const ImVec2 at = foot.column(k, columns, 2).centre();
    if (at.x - (measure(label, Font::tiny).x / 2) < free_from) continue;
    free_from = draw_text(at, label, Font::tiny, t.muted, align::centre).max.x + 3;
  }
  return clicked;
}

}  // namespace ui
