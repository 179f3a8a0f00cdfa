#include "ui/kit/panel.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "text/message.hpp"
#include "ui/kit/controls.hpp"

namespace ui {
namespace {

int& pass_claimed_by_control() {
  static int pass = -1;
  return pass;
}

/// ImGui scrolls only by wheel. Here, a finger that moves up or down takes the panel along, and off any button.
void scroll_by_finger() {
  const ImGuiIO& io = ImGui::GetIO();
  const ImGuiWindow* window = ImGui::GetCurrentWindow();
  const bool began_here = io.MouseDown[0] && window->InnerClipRect.Contains(io.MouseClickedPos[0]);
  if (io.MouseSource == ImGuiMouseSource_Mouse || !began_here ||
      io.MouseDragMaxDistanceSqr[0] <= scroll_threshold * scroll_threshold ||
      pass_claimed_by_control() == ImGui::GetFrameCount()) {
    return;
  }
  ImGui::ClearActiveID();
  if (io.MouseDelta.y != 0) ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
}

/// A panel that overflows can take the focus, and then the keys that scroll a web page.
void scroll_by_keys(const std::string& name, const Box& box) {
  if (ImGui::GetScrollMaxY() == 0) return;
  const std::optional<std::string> key = controls().declare(
      {.kind = Control::Kind::scroller, .id = "scroll." + name, .label = text::tr("kit.scroll"), .box = box});
  const float line = theme().target;
  const float page = std::max(line, box.height() - line);
  const float all = ImGui::GetScrollMaxY();
  for (const auto& [pressed, distance] : {std::pair{"ArrowUp", -line},
                                          {"ArrowDown", line},
                                          {"PageUp", -page},
                                          {"PageDown", page},
                                          {"Home", -all},
                                          {"End", all}}) {
    if (key == pressed) ImGui::SetScrollY(std::clamp(ImGui::GetScrollY() + distance, 0.0F, all));
  }
}

}  // namespace

Panel::Panel(const char* name, const Box& box, ImVec2 margin) {
  ImGui::SetCursorScreenPos(box.min);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, margin);
  ImGui::BeginChild(name, ImMax(box.size(), {1, 1}), ImGuiChildFlags_AlwaysUseWindowPadding,
                    ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
  scroll_by_keys(name, box);
}

Panel::~Panel() {
  scroll_by_finger();
  ImGui::EndChild();
}

void keep_from_scrolling() { pass_claimed_by_control() = ImGui::GetFrameCount(); }

bool was_kept_from_scrolling() { return pass_claimed_by_control() == ImGui::GetFrameCount() - 1; }

float row_width() {
  // The scroll bar lies in the margin, so that its coming and going moves nothing.
  return ImGui::GetWindowWidth() - (2 * ImGui::GetCurrentWindow()->WindowPadding.x);
}

Box next_row(float height, float space) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, space);
  ImGui::Dummy({1, std::ceil(height)});
  ImGui::PopStyleVar();
  return {corner, corner + ImVec2(row_width(), std::ceil(height))};
}

void heading(const std::string& key) {
  const Box box = next_row(27, 5);
  const std::string label = text::tr(key);
  controls().declare({.kind = Control::Kind::heading, .id = key, .label = label, .box = box});
  draw_text(box, label, Font::heading, theme().muted, {0, 1});
}

void paragraph(const std::string& id, const std::string& words, Font font, ImU32 colour) {
  const Box box = next_row(measure(words, font, row_width()).y, 6);
  controls().declare({.id = id, .value = words, .box = box});
  draw_text(box.min, words, font, colour, align::top_left, box.width());
}

void readout(const std::string& key, const std::string& value) {
  Box box = next_row(20, 2);
  const std::string label = text::tr(key);
  controls().declare({.id = key, .label = label, .value = value, .box = box});
  draw_text(box.cut_right(std::min(measure(value, Font::body).x + 1, 0.75F * box.width()), gap), value, Font::body,
            theme().ink, align::right);
  draw_text(box, label, Font::body, theme().muted);
}

void tile(const Box& box, const std::string& key, const std::string& value, const std::string& note) {
  const std::string label = text::tr(key);
  controls().declare({.kind = Control::Kind::status,
                      .id = key,
                      .label = label,
                      .value = note.empty() ? value : value + " " + note,
                      .box = box});
  fill(box, theme().well);
  Box inside = box.inset(10, 5);
  draw_text(inside.cut_top(18), label, Font::small, theme().muted);
  const float note_width = note.empty() ? 0 : measure(note, Font::small).x + 5;
  const float figure_width = std::min(measure(value, Font::figure).x + 1, inside.width() - note_width);
  draw_text(inside.cut_left(figure_width, 4), value, Font::figure, theme().ink);
  draw_text(inside, note, Font::small, theme().muted, {0, 0.75F});
}

void announce(const std::string& id, const std::string& words) {
  if (!words.empty()) controls().declare({.kind = Control::Kind::status, .id = id, .value = words});
}

void verdict(const std::string& id, const std::string& words, Tone tone, std::optional<double> progress) {
  constexpr ImVec2 margin{10, 8};
  const float wrap = row_width() - (2 * margin.x);
  const Box box = next_row(measure(words, Font::small, wrap).y + (2 * margin.y));
  controls().declare(
      {.kind = progress ? Control::Kind::text : Control::Kind::status, .id = id, .value = words, .box = box});
  const ImU32 colour = std::array{theme().muted, theme().good, theme().warning}[std::to_underlying(tone)];
  fill(box, faded(colour, 0.11F));
  draw_text(box.min + margin, words, Font::small, colour, align::top_left, wrap);
  if (!progress) return;
  Box bar = Box(box).cut_bottom(3).inset(rounding, 0);
  fill(bar.cut_left(bar.width() * static_cast<float>(*progress)), theme().accent, 1.5F);
}

}  // namespace ui
