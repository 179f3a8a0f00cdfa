#include "ui/shell.hpp"

#include <algorithm>
#include <cmath>

#include "ui/digits/digits_view.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/play/play_view.hpp"
#include "ui/step/step_view.hpp"
#include "ui/tune/tune_view.hpp"

namespace ui {
namespace {

constexpr float setup_width = 264;
constexpr float details_width = 312;
constexpr float least_stage_width = 470;

void divider(ImVec2 from, ImVec2 to) { draw_line(from + ImVec2(0.5F, 0.5F), to + ImVec2(0.5F, 0.5F), theme().line); }

void setup_in(const Box& box, View& view, Frame& frame) {
  const Panel panel("setup", box);
  view.setup(frame);
}

void details_in(const Box& box, View& view, Frame& frame) {
  const Panel panel("details", box);
  view.details(frame);
}

void follow_history_command(Frame& frame, Plot& plot) {
  const std::optional<std::string> command = controls().command_for("history");
  scene::History& history = frame.session.history;
  if (!command || !(command == "undo" ? history.can_undo() : history.can_redo())) return;
  command == "undo" ? history.undo() : history.redo();
  frame.scene = history.present();
  if (!plot.shows_most_of(frame.scene)) plot.fit(frame.scene);
}

}  // namespace

Shell::Shell() {
  views_.push_back(std::make_unique<PlayView>(bench_));
  views_.push_back(std::make_unique<StepView>(bench_));
  views_.push_back(std::make_unique<TuneView>(bench_));
  views_.push_back(std::make_unique<DigitsView>());
}

View& Shell::view(const scene::Scene& scene) const { return *views_[std::to_underlying(scene.viewing.view)]; }

void Shell::draw(Frame& frame) {
  const render::Camera camera = bench_.plot.camera;
  restrict_to({.hidden = frame.session.hidden, .locked = frame.session.history.locked()});
  with_setup_ = setup_wanted_ && shows_any(scene::setup_parts);
  with_details_ = details_wanted_ && shows_any(scene::detail_parts);
  if (std::exchange(fitted_arrival_, frame.session.arrivals) != frame.session.arrivals) {
    bench_.plot.fit(frame.scene);
    bench_.plot.selection = {};
  }
  bench_.plot.follow(frame.scene);
  frame.picture.background = theme().paper;
  frame.picture.ink = theme().ink;
  frame.picture.regions.reset();
  frame.picture.fields.clear();
  frame.picture.markers.clear();

  const Box stage{{0, 0}, ImGui::GetIO().DisplaySize};
  ImGui::SetNextWindowPos(stage.min);
  ImGui::SetNextWindowSize(stage.size());
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  ImGui::PushID(std::to_underlying(frame.scene.viewing.view));  // each view's panels scroll on their own
  const float panels_width = (with_setup_ ? setup_width : 0) + (with_details_ ? details_width : 0);
  if (panels_width == 0 || stage.width() >= least_stage_width + panels_width) {
    lay_out_wide(frame, stage);
  } else {
    lay_out_narrow(frame, stage);
  }
  ImGui::PopID();
  ImGui::End();
  follow_history_command(frame, bench_.plot);
  // What was worked out for the old view of the plane takes another frame to follow.
  frame.animating |= bench_.plot.camera != camera;
}

void Shell::show_panels(bool setup, bool details) {
  setup_wanted_ = setup;
  details_wanted_ = details;
}

/// A panel on each side of the stage.
void Shell::lay_out_wide(Frame& frame, Box stage) const {
  View& current = view(frame.scene);
  if (with_setup_) {
    const Box left = stage.cut_left(setup_width, 1);
    divider({left.max.x, 0}, left.max);
    setup_in(left, current, frame);
  }
  if (!with_details_) {
    current.stage(frame, stage);
    return;
  }
  const Box right = stage.cut_right(details_width, 1);
  divider({stage.max.x, 0}, stage.max);
  current.stage(frame, stage);
  details_in(right, current, frame);
}

/// Both panels on one side of the stage, or under it. They take turns if they must.
void Shell::lay_out_narrow(Frame& frame, Box stage) {
  View& current = view(frame.scene);
  const bool beside = stage.width() > 1.15F * stage.height();
  Box side = beside ? stage.cut_right(std::min(details_width, std::floor(0.45F * stage.width())), 1)
                    : stage.cut_bottom(std::floor(0.4F * stage.height()), 1);
  divider(beside ? ImVec2(stage.max.x, 0) : ImVec2(0, stage.max.y), stage.max);
  current.stage(frame, stage);
  const bool both = with_setup_ && with_details_;
  if (both && side.width() >= setup_width + details_width) {
    setup_in(side.column(0, 2, 0), current, frame);
    details_in(side.column(1, 2, 0), current, frame);
    return;
  }
  // Without the examples, as in a lesson, the two are short enough for one column.
  if (!both || !shows(Part::examples)) {
    const Panel panel(with_setup_ ? "setup" : "details", side);
    if (with_setup_) current.setup(frame);
    if (with_details_) current.details(frame);
    return;
  }
  // The Step view says little without its explanation.
  const scene::View shown = frame.scene.viewing.view;
  if (std::exchange(tabbed_view_, shown) != shown) tab_ = shown == scene::View::step ? 1 : 0;
  constexpr std::array<std::string_view, 2> tabs{"setup", "details"};
  segmented(side.cut_top(theme().target + gap).inset(padding, gap / 2), options_from("shell", tabs), tab_);
  const Panel panel(tab_ == 0 ? "setup" : "details", side, {padding, gap / 2});
  tab_ == 0 ? current.setup(frame) : current.details(frame);
}

}  // namespace ui
