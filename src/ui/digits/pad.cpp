#include "ui/digits/pad.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "text/message.hpp"
#include "ui/digits/pictures.hpp"
#include "ui/kit/panel.hpp"

namespace ui {
namespace {

float pen_width(const Box& pad) { return pad.width() / 22; }
Box reach_of_pen(const Box& pad) { return pad.inset(pen_width(pad) / 2); }

data::Dot dot_at(ImVec2 place) {
  const auto coordinate = [](float value) {
    return static_cast<std::uint8_t>(std::lround(std::clamp<float>(value, 0, data::Dot::last)));
  };
  return {.x = coordinate(place.x), .y = coordinate(place.y)};
}

ImVec2 place_of(const Box& pad, data::Dot dot) {
  const Box reach = reach_of_pen(pad);
  return reach.min + (reach.size() * ImVec2(dot.x, dot.y) / data::Dot::last);
}

void put_ink(scene::Digits& digits, data::Dot dot, bool new_stroke) {
  digits.specimen.reset();
  if (!data::move_pen(digits.drawing, dot, new_stroke)) controls().request("notice", text::tr("digits.pad_full"));
}

/// Round at every joint, which ImGui's own polylines are not.
void draw_stroke(const Box& pad, const data::Stroke& stroke) {
  ImVec2 last = place_of(pad, stroke.front());
  for (const data::Dot dot : stroke) {
    const ImVec2 at = place_of(pad, dot);
    draw_line(std::exchange(last, at), at, theme().ink, pen_width(pad));
    canvas().AddCircleFilled(at, pen_width(pad) / 2, theme().ink, 16);
  }
}

}  // namespace

void Pad::operate(const Box& box, scene::Digits& digits) {
  const Touch touch =
      sense({.kind = Control::Kind::surface, .id = "digits.pad", .label = text::tr("digits.pad_keys"), .box = box});
  follow_pointer(box, touch, digits);
  if (touch.command) follow_key(*touch.command, digits);
}

void Pad::follow_pointer(const Box& box, const Touch& touch, scene::Digits& digits) {
  const auto ink_at = [&](ImVec2 at) {
    const Box reach = reach_of_pen(box);
    if (ImGui::IsMousePosValid(&at))
      put_ink(digits, dot_at((at - reach.min) * data::Dot::last / reach.size()), touch.pressed);
  };
  if (touch.held) keep_from_scrolling();
  if (touch.pressed) {
    key_pen_.reset();
    key_pen_down_ = false;
    ink_at(ImGui::GetMousePos());
  } else if (was_held_) {
    // Every move since the last pass, so that a quick stroke on a slow machine keeps its curves.
    for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail) {
      if (event.Type == ImGuiInputEventType_MousePos) ink_at({event.MousePos.PosX, event.MousePos.PosY});
    }
  }
  was_held_ = touch.held;
}

void Pad::follow_key(const std::string& key, scene::Digits& digits) {
  constexpr float stride = 24;
  const data::Dot pen = key_pen_.value_or(data::Dot{.x = 128, .y = 56});
  const auto axis = [&](const char* less, const char* more) {
    return (key == more ? stride : 0) - (key == less ? stride : 0);
  };
  const ImVec2 move(axis("ArrowLeft", "ArrowRight"), axis("ArrowUp", "ArrowDown"));
  const bool toggles = key == " " || key == "Enter";
  if (key == "Delete" || key == "Backspace") {
    digits.drawing.clear();
    digits.specimen.reset();
    key_pen_down_ = false;
  } else if (toggles || length(move) > 0) {
    key_pen_ = dot_at(ImVec2(pen.x, pen.y) + move);
    key_pen_down_ = key_pen_down_ != toggles;
    if (key_pen_down_) put_ink(digits, *key_pen_, toggles);
  }
}

void Pad::draw(const Box& box, const data::Drawing& drawing, const data::Image* specimen,
               const std::string& invitation) const {
  const Theme& t = theme();
  fill(box, t.well, 12);
  outline(box, t.line, 1, 12);
  if (specimen) {
    draw_pixels(box.inset(box.width() / 10), *specimen, t.ink);
  } else if (drawing.empty()) {
    const Box guide = box.inset(box.width() / 4, box.height() / 7);
    const std::array corners{guide.min, ImVec2(guide.max.x, guide.min.y), guide.max, ImVec2(guide.min.x, guide.max.y)};
    for (std::size_t k = 0; k < corners.size(); ++k)
      draw_dashed(corners[k], corners[(k + 1) % corners.size()], faded(t.muted, 0.4F));
    draw_text(box.centre(), invitation, Font::body, t.muted, align::centre, guide.width() - gap);
  }
  for (const data::Stroke& stroke : drawing) draw_stroke(box, stroke);
  if (key_pen_)
    canvas().AddCircle(place_of(box, *key_pen_), pen_width(box) * 0.8F, t.accent, 0, key_pen_down_ ? 4 : 1.5F);
}

}  // namespace ui
