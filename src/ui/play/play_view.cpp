#include "ui/play/play_view.hpp"

#include "ui/kit/panel.hpp"
#include "ui/play/alpha_bars.hpp"
#include "ui/play/setup_panel.hpp"
#include "ui/play/solution_panel.hpp"
#include "ui/plot/scenery.hpp"

namespace ui {

void PlayView::stage(Frame& frame, Box box) {
  const scene::SharedPair& pair = frame.session.model.pair();
  const Box buttons = cut_bar(box);
  const bool with_table = frame.scene.viewing.table && pair;
  const Box table = box.cut_bottom(with_table ? std::floor(0.36F * box.height()) : 0);
  bench_.tools.operate(frame, bench_.plot, box);
  draw_plot(frame, bench_.plot, pair);
  if (with_table) bench_.table.draw(table, pair, solution_columns(*pair), bench_.plot.selection);
  bar(frame, buttons);
}

void PlayView::bar(Frame& frame, Box box) {
  constexpr std::array hints{"hint.add", "hint.spray", "hint.erase", "hint.relabel", "hint.probe"};
  history_buttons(frame, bench_.plot, box);
  toggle(box.cut_right(button_width("bar.table"), 6), "bar.table", frame.scene.viewing.table);
  const std::string hint = text::tr(hints[std::to_underlying(bench_.plot.tool)]);
  if (measure(hint, Font::body).x < box.width()) {
    controls().declare({.id = "hint", .value = hint, .box = box});
    draw_text(box, hint, Font::body, theme().muted, align::centre);
  } else {
    const Box plot = bench_.plot.box();
    const Box tag = draw_tag({plot.centre().x - 10, plot.max.y - 22}, hint, Font::tiny, theme().muted, align::above);
    controls().declare({.id = "hint", .value = hint, .box = tag});
  }
}

void PlayView::setup(Frame& frame) { setup_panel(frame, bench_.plot); }

void PlayView::details(Frame& frame) {
  heading("solution.title");
  const scene::SharedPair& pair = frame.session.model.pair();
  if (obstacle_section(frame) || !pair) return;
  figures_section(*pair);
  alpha_bars(*pair, bench_.plot.selection);
  selection_section(frame.scene, bench_.plot, *pair);
  optimum_section(frame, *pair);
  heading("solution.show");
  const Box row = next_row(theme().target - 8);
  checkbox(row.column(0, 2, gap), "solution.show_alphas", frame.scene.viewing.alpha_labels);
  checkbox(row.column(1, 2, gap), "solution.show_slack", frame.scene.viewing.slack);
}

bool PlayView::work(scene::Session& session, svm::Work budget) {
  return bench_.plot.work(session.model.pair(), budget);
}

}  // namespace ui
