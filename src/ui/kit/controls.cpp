#include "ui/kit/controls.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace ui {

void Controls::end_pass() {
  commands_.clear();
  if (!to_reveal_.empty() && --revealing_passes_ == 0) to_reveal_.clear();
}

std::optional<std::string> Controls::declare(Control control) {
  ImGuiWindow* window = ImGui::GetCurrentWindow();
  ImRect box(control.box.min, control.box.max);
  if (control.id == to_reveal_ && control.kind != Control::Kind::scroller) {
    // With its neighbours, as a long list declares only the lines that are in sight.
    const ImVec2 room(0, std::min(box.GetHeight(), (window->InnerRect.GetHeight() - box.GetHeight()) / 2));
    ImGui::ScrollToRect(window, {box.Min - room, box.Max + room}, ImGuiScrollFlags_KeepVisibleEdgeY);
  }
  // What is scrolled out of sight must not catch clicks.
  box.ClipWithFull(window->ClipRect);
  control.box = {box.Min, box.Max};

  if (frozen && control.kind > Control::Kind::status) control.enabled = false;
  std::optional<std::string> command = control.enabled ? command_for(control.id) : std::nullopt;
  described_.push_back(std::move(control));
  return command;
}

std::optional<std::string> Controls::command_for(std::string_view id) const {
  const auto sent = std::ranges::find(commands_, id, &decltype(commands_)::value_type::first);
  return sent == commands_.end() ? std::nullopt : std::optional(sent->second);
}

std::vector<Request> Controls::take_requests() { return std::exchange(requests_, {}); }

Controls& controls() {
  static Controls current;
  return current;
}

}  // namespace ui
