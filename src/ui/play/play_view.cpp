#include "ui/play/play_view.hpp"

#include "scene/edits.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/play/alpha_bars.hpp"
#include "ui/play/data_panel.hpp"
#include "ui/play/setup_panel.hpp"
#include "ui/play/solution_panel.hpp"
#include "ui/play/test_panel.hpp"
#include "ui/plot/scenery.hpp"

namespace ui {
namespace {

const char* hint_for(const scene::Scene& scene, const Plot& plot) {
  constexpr std::array hints{"hint.add", "hint.spray", "hint.erase", "hint.relabel", "hint.probe"};
  if (!plot.is_planar()) return "hint.strip";
  if (!allows(Part::points)) return "hint.locked";
  if (plot.tool <= Tool::spray && !scene::can_add_points(scene)) return "hint.no_adding";
  return hints[std::to_underlying(plot.tool)];
}

/// Room for a few lines, even where they are as tall as a finger.
float table_height(const Box& stage) {
  return std::floor(std::clamp(4.7F * theme().target_or(24), 0.36F * stage.height(), 0.6F * stage.height()));
}

/// Only beside an example that nobody has touched.
void invite_beginner(const Frame& frame) {
  if (!frame.scene.recipe || frame.session.history.can_undo() || frame.session.set_aside) return;
  heading("welcome.title");
  paragraph("welcome.about", text::tr("welcome.about"));
  if (button(next_row(theme().target), "welcome.start")) controls().request("first-lesson");
}

}  // namespace

void PlayView::stage(Frame& frame, Box box) {
  const scene::SharedPair& pair = frame.session.model.pair();
  const Box buttons = cut_bar(box);
  const std::string hint = text::tr(hint_for(frame.scene, bench_.plot));
  const bool hint_in_bar = measure(hint, Font::body).x < room_in_bar_;
  const Box hint_line = box.cut_bottom(hint_in_bar ? 0 : 20);
  const bool with_table = frame.scene.viewing.table && pair && shows(Part::table);
  const Box table = box.cut_bottom(with_table ? table_height(box) : 0);
  if (const auto row = bench_.tools.operate(frame, bench_.plot, box); row && frame.session.numbered) {
    controls().request("point", std::to_string(*row));
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !shows(Part::solution)) bench_.plot.selection = {};
  }
  draw_plot(frame, bench_.plot, pair);
  if (with_table) {
    bench_.table.draw(table, pair, with_features(solution_columns(*pair), *pair, bench_.plot), bench_.plot.selection);
  }
  const Box room = bar(frame, buttons);
  frame.animating |= std::exchange(room_in_bar_, room.width()) != room.width();
  const Box place = hint_in_bar ? room : hint_line.inset(gap, 0);
  controls().declare({.id = "hint", .value = hint, .box = place});
  draw_text(place, hint, hint_in_bar ? Font::body : Font::tiny, theme().muted, align::centre);
}

Box PlayView::bar(Frame& frame, Box box) {
  history_buttons(frame, bench_.plot, box);
  if (box.width() > 500 && allows(Part::views) && button(box.cut_right(button_width("bar.watch"), 6), "bar.watch")) {
    frame.scene.viewing.view = scene::View::step;
    frame.scene.viewing.lens = scene::Lens::steps;
  }
  if (shows(Part::table)) toggle(box.cut_right(button_width("bar.table"), 6), "bar.table", frame.scene.viewing.table);
  return box;
}

void PlayView::setup(Frame& frame) {
  points_section(frame, bench_.plot);
  model_and_data_sections(frame, bench_.plot);
}

/// Shows the errors, if there is more to say of them than one pair's solution does. True if they fill the panel.
bool PlayView::errors_section(const Frame& frame) {
  constexpr std::array<std::string_view, 2> parts{"solution", "errors"};
  const bool has_test_set = !bench_.plot.data->test_rows.empty();
  if (std::exchange(had_test_set_, has_test_set) != has_test_set) showing_errors_ = has_test_set;
  const std::shared_ptr<const scene::Scores>& scores = frame.session.model.scores();
  if (!scores || scores->confusion.empty() || !shows(Part::figures)) return false;
  const scene::LiveModel& model = frame.session.model;
  const bool current = model.is_for(frame.session.scene()) && scores->trained == model.trained();
  heading(current ? "test.title" : "test.title_stale");
  error_tiles(*scores);
  if (scores->trained->status != svm::Status::converged) {
    verdict("test.unfinished", text::tr("test.unfinished"), Tone::warning);
  }
  std::size_t part = showing_errors_ ? 1 : 0;
  segmented(next_row(theme().target, 2), options_from("test.part", parts), part);
  showing_errors_ = part == 1;
  return showing_errors_;
}

void PlayView::details(Frame& frame) {
  const scene::SharedPair& pair = frame.session.model.pair();
  if (errors_section(frame)) {
    const scene::Scores& scores = *frame.session.model.scores();
    confusion_section(scores);
    roc_section(scores);
    pair_menu(frame);
    if (pair) selection_section(bench_.plot, *pair);
    return;
  }
  if (shows(Part::figures)) heading("solution.title");
  if (obstacle_section(frame)) return;
  pair_menu(frame);
  if (const auto progress = frame.session.model.progress();
      progress && !frame.session.model.trained() && frame.scene.data->classes.size() > 2) {
    verdict("solution.pairs", text::tr("data.solving_pairs"), Tone::plain, progress);
  }
  if (!pair) return;
  if (shows(Part::figures)) figures_section(*pair);
  if (frame.scene.preparation.standardise)
    paragraph("data.in_standard_units", text::tr("data.in_standard_units"), Font::tiny);
  alpha_bars(*pair, bench_.plot.selection);
  selection_section(bench_.plot, *pair);
  if (shows(Part::optimum)) optimum_section(frame, *pair);
  if (!shows(Part::solution) || !shows(Part::multipliers)) return;
  heading("solution.show");
  const Box row = next_row(theme().target_or(24));
  checkbox(row.column(0, 2, gap), "solution.show_alphas", frame.scene.viewing.alpha_labels);
  checkbox(row.column(1, 2, gap), "solution.show_slack", frame.scene.viewing.slack);
  if (frame.scene.data->classes.size() > 2 && bench_.plot.is_planar()) {
    checkbox(next_row(theme().target_or(24)), "data.show_regions", frame.scene.viewing.regions);
  }
  invite_beginner(frame);
}

bool PlayView::work(scene::Session& session, svm::Work budget) {
  return bench_.plot.work(session.model.pair(), budget);
}

}  // namespace ui
