#include "ui/step/step_view.hpp"

#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/play/setup_panel.hpp"
#include "ui/play/solution_panel.hpp"
#include "ui/plot/scenery.hpp"
#include "ui/step/lift_lens.hpp"
#include "ui/step/line_lens.hpp"
#include "ui/step/race_lens.hpp"
#include "ui/step/steps_lens.hpp"

namespace ui {
namespace {

std::optional<text::Message> objection(const svm::TrainedPair& pair, scene::Lens lens) {
  if (pair.rows.size() > scene::most_stepped_points) return text::message("lens.too_many", scene::most_stepped_points);
  if (lens >= scene::Lens::own_line && pair.problem.x.features() != 2) return text::message("lens.needs_plane");
  return std::nullopt;
}

}  // namespace

StepView::StepView(Workbench& bench)
    : bench_(bench),
      lenses_{std::make_unique<StepsLens>(bench), std::make_unique<RaceLens>(bench), std::make_unique<LineLens>(bench),
              std::make_unique<LiftLens>(bench)} {}

Lens* StepView::lens(const scene::Session& session) const {
  const scene::Lens chosen = session.scene().viewing.lens;
  const scene::SharedPair& optimum = session.model.pair();
  return optimum && !objection(*optimum, chosen) ? lenses_[std::to_underlying(chosen)].get() : nullptr;
}

void StepView::stage(Frame& frame, Box box) {
  const Box top = box.cut_top(theme().target + 12);
  draw_line({top.min.x, top.max.y - 0.5F}, {top.max.x, top.max.y - 0.5F}, theme().line);
  Box bar = top.inset(10, 6);
  history_in_stage_ = bar.width() > 560 || !allows(Part::views);
  if (history_in_stage_) history_buttons(frame, bench_.plot, bar);
  if (allows(Part::views))
    segmented(bar.cut_right(std::min(bar.width(), 400.0F)), "lens", scene::lens_names, frame.scene.viewing.lens);

  if (Lens* current = lens(frame.session)) {
    current->stage(frame, box, frame.session.model.pair());
  } else {
    bench_.tools.operate(frame, bench_.plot, box);
    draw_plot(frame, bench_.plot, frame.session.model.pair());
  }
}

void StepView::setup(Frame& frame) {
  if (!history_in_stage_) {
    Box row = next_row(theme().target);
    history_buttons(frame, bench_.plot, row);
  }
  Lens* current = lens(frame.session);
  if (current) current->setup(frame);
  if (!current || frame.scene.viewing.lens != scene::Lens::lift) points_section(frame, bench_.plot);
  model_and_data_sections(frame, bench_.plot);
}

void StepView::details(Frame& frame) {
  const scene::SharedPair& optimum = frame.session.model.pair();
  if (obstacle_section(frame) || !optimum) return;
  if (const auto reason = objection(*optimum, frame.session.scene().viewing.lens)) {
    verdict("lens.objection", text::render(*reason), Tone::plain);
  } else if (shows(frame.scene.viewing.lens == scene::Lens::steps ? Part::multipliers : Part::figures)) {
    lens(frame.session)->details(frame, optimum);
  }
}

bool StepView::work(scene::Session& session, svm::Work budget) {
  Lens* current = lens(session);
  if (current == nullptr) return bench_.plot.work(session.model.pair(), budget);
  return current->work(session.scene(), session.model.pair(), budget);
}

scene::SharedPair StepView::shown(const scene::Session& session) const {
  const Lens* current = lens(session);
  return current == nullptr ? session.model.pair() : current->shown(session.model.pair());
}

}  // namespace ui
