#include "ui/tune/tune_view.hpp"

#include <cmath>

#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/play/data_panel.hpp"
#include "ui/play/setup_panel.hpp"
#include "ui/play/solution_panel.hpp"
#include "ui/plot/scenery.hpp"
#include "ui/tune/candidate_name.hpp"
#include "ui/tune/heat_map.hpp"
#include "ui/tune/results_table.hpp"
#include "ui/tune/sweep.hpp"

namespace ui {
namespace {

constexpr std::array<std::string_view, 2> search_names{"sweep", "grid"};

bool is_grid(const scene::Scene& scene) { return scene.viewing.tuning.search == scene::Search::grid; }

/// All that is known of the scene's own cell.
void cell_section(const scene::Study& study, const scene::Scene& scene) {
  const std::vector<scene::Candidate>& candidates = study.plan().candidates;
  const auto found = std::ranges::find(candidates, scene::Candidate::of(scene));
  heading("tune.cell_title");
  if (found == candidates.end()) {
    paragraph("tune.cell", text::tr("tune.no_cell"));
    return;
  }
  paragraph("tune.cell", candidate_name(*found), Font::body, theme().ink);
  Box row;
  for (std::size_t k = 0; k < measure_keys.size(); ++k) {
    if (k % 2 == 0) row = next_row(tile_height, 6);
    const auto trial = static_cast<std::size_t>(found - candidates.begin());
    tile(row.column(k % 2, 2, 6), measure_keys[k], measured_words(*study.batch(), trial, static_cast<Measure>(k)));
  }
}

}  // namespace

scene::Batch* TuneView::follow(Frame& frame) {
  study_.follow(frame.scene);
  // While a slider moves, each batch would be outdated before its first result.
  if (!frame.session.history.in_gesture()) frame.session.run(study_.batch());
  return study_.batch().get();
}

void TuneView::apply(Frame& frame, std::optional<std::size_t> trial) const {
  if (trial) study_.plan().candidates[*trial].apply_to(frame.scene);
}

void TuneView::stage(Frame& frame, Box box) {
  constexpr float least_height_for_both = 520;
  follow(frame);
  Box bar = cut_bar(box);
  const bool both = box.height() >= least_height_for_both;
  if (both) {
    results(frame, box.cut_top(std::floor(0.46F * box.height()), 1));
    draw_line(box.min - ImVec2(0, 0.5F), {box.max.x, box.min.y - 0.5F}, theme().line);
  }
  if (both || plot_instead_) {
    bench_.tools.operate(frame, bench_.plot, box, false);
    draw_plot(frame, bench_.plot, frame.session.model.pair());
  } else {
    results(frame, box);
  }
  both || plot_instead_ ? history_buttons(frame, bench_.plot, bar) : undo_buttons(frame.session.history, bar);
  if (both) {
    draw_text(bar, text::tr(is_grid(frame.scene) ? "tune.grid_hint" : "tune.sweep_hint"), Font::body, theme().muted,
              align::centre);
  } else {
    toggle(bar.cut_right(button_width("tune.show_plot")), "tune.show_plot", plot_instead_);
    next_step_button(frame, bar.inset(6, 0));
  }
}

void TuneView::next_step_button(Frame& frame, Box box) {
  scene::Batch* batch = study_.batch().get();
  if (!batch) return;
  const std::optional<std::size_t> best = batch->best();
  const auto pressed = [&](const char* key, ButtonStyle style) {
    return button(box.cut_right(std::min(box.width(), button_width(key))), key, style);
  };
  if (batch->running()) {
    if (pressed("tune.bar.cancel", {})) batch->stop();
  } else if (!batch->complete()) {
    if (pressed("tune.bar.resume", {})) batch->resume();
  } else if (best && study_.plan().candidates[*best] != scene::Candidate::of(frame.scene)) {
    if (pressed("tune.bar.best", {.primary = true})) apply(frame, best);
  }
}

void TuneView::results(Frame& frame, const Box& box) {
  const Box inside = box.inset(box.width() > 500 ? padding : gap, gap);
  if (!study_.batch()) {
    draw_text(inside, text::tr("tune.nothing"), Font::body, theme().muted, align::centre);
  } else if (is_grid(frame.scene)) {
    apply(frame, heat_map(inside, study_, scene::Candidate::of(frame.scene)));
  } else {
    apply(frame, sweep_charts(inside, study_, frame.scene));
  }
}

void TuneView::setup(Frame& frame) {
  scene::Tuning& tuning = frame.scene.viewing.tuning;
  heading("tune.search");
  segmented(next_row(theme().target, 4), "tune.search", search_names, tuning.search);
  if (!is_grid(frame.scene)) segmented(next_row(theme().target), "tune.parameter", parameter_names, tuning.swept);
  slider("tune.folds", tuning.folds, {.low = 2, .high = 10, .step = 1, .most = data::most_folds});
  data_section(frame.scene);
  kernel_section(frame.scene);
  examples_section(frame, bench_.plot);
}

void TuneView::details(Frame& frame) {
  if (!shows(Part::figures)) return;
  heading("tune.results");
  if (!follow(frame)) {
    obstacle_section(frame);
    return;
  }
  if (is_grid(frame.scene)) {
    paragraph("tune.explained", text::tr("tune.explained", frame.scene.viewing.tuning.folds));
  } else {
    apply(frame, sweep_table(study_, frame.scene));
  }
  scene::Batch& batch = *study_.batch();
  batch_status(batch);
  if (!batch.running()) best_section(frame, batch);
  if (is_grid(frame.scene)) {
    cell_section(study_, frame.scene);
  } else {
    paragraph("tune.explained", text::tr("tune.explained", frame.scene.viewing.tuning.folds));
  }
}

void TuneView::best_section(Frame& frame, const scene::Batch& batch) {
  const std::optional<std::size_t> best = batch.best();
  if (!best) return;
  const scene::Candidate& candidate = study_.plan().candidates[*best];
  verdict("tune.best",
          text::tr(batch.complete() ? "tune.best" : "tune.best_so_far", candidate_name(candidate),
                   measured_words(batch, *best, Measure::validation_error)),
          Tone::good);
  const ButtonStyle style{.enabled = candidate != scene::Candidate::of(frame.scene), .primary = true};
  if (button(next_row(theme().target), "tune.use_best", style)) apply(frame, best);
}

bool TuneView::work(scene::Session& session, svm::Work budget) {
  return bench_.plot.work(session.model.pair(), budget);
}

}  // namespace ui
