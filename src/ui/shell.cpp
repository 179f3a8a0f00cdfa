#include "ui/shell.hpp"

#include <cmath>

#include "ui/kit/panel.hpp"
#include "ui/play/play_view.hpp"

namespace ui {
namespace {

constexpr float setup_width = 264;
constexpr float details_width = 312;
constexpr float least_stage_width = 470;

void divider(ImVec2 from, ImVec2 to) { draw_line(from + ImVec2(0.5F, 0.5F), to + ImVec2(0.5F, 0.5F), theme().line); }

}  // namespace

Shell::Shell() {
  views_.push_back(std::make_unique<PlayView>(bench_));
  views_.resize(scene::view_names.size());
}

View& Shell::view(const scene::Scene& scene) const {
  const auto& chosen = views_[std::to_underlying(scene.viewing.view)];
  return chosen ? *chosen : *views_.front();
}

void Shell::draw(Frame& frame) {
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

  Box stage{{0, 0}, ImGui::GetIO().DisplaySize};
  ImGui::SetNextWindowPos(stage.min);
  ImGui::SetNextWindowSize(stage.size());
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  View& current = view(frame.scene);
  if (stage.width() >= setup_width + least_stage_width + details_width) {
    const Box left = stage.cut_left(setup_width, 1);
    const Box right = stage.cut_right(details_width, 1);
    divider({left.max.x, 0}, left.max);
    divider({stage.max.x, 0}, stage.max);
    {
      const Panel panel("setup", left);
      current.setup(frame);
    }
    current.stage(frame, stage);
    const Panel panel("details", right);
    current.details(frame);
  } else {
    const bool beside = stage.width() > 1.15F * stage.height();
    const Box side =
        beside ? stage.cut_right(details_width, 1) : stage.cut_bottom(std::floor(0.4F * stage.height()), 1);
    divider(beside ? ImVec2(stage.max.x, 0) : ImVec2(0, stage.max.y), stage.max);
    current.stage(frame, stage);
    if (side.width() >= setup_width + details_width) {
      {
        const Panel panel("setup", side.column(0, 2, 0));
        current.setup(frame);
      }
      const Panel panel("details", side.column(1, 2, 0));
      current.details(frame);
    } else {
      const Panel panel(tab_ == 0 ? "setup" : "details", side);
      segmented(next_row(theme().target), options_from("shell", std::array<std::string_view, 2>{"setup", "details"}),
                tab_);
      tab_ == 0 ? current.setup(frame) : current.details(frame);
    }
  }
  ImGui::End();
}

}  // namespace ui
