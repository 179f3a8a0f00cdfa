#include "ui/step/space.hpp"

#include <algorithm>
#include <cmath>

#include "text/message.hpp"
#include "ui/kit/panel.hpp"
#include "ui/plot/plot_keys.hpp"

namespace ui {
namespace {

/// The box's sides on screen, relative to each other.
constexpr Triple proportions{1, 1, 0.62};

}  // namespace

std::optional<ImVec2> Space::operate(const Frame& frame, const Box& box) {
  box_ = box;
  const ImGuiIO& io = ImGui::GetIO();
  const Touch touch =
      sense({.kind = Control::Kind::surface, .id = "lift.space", .label = text::tr("lift.space"), .box = box});
  ImVec2 turn = touch.command.and_then(arrow_direction).value_or(ImVec2()) * 15;
  if (touch.held && !touch.pressed) turn = io.MouseDelta;
  turned_by_user_ |= length(turn) > 0;
  yaw_ += turn.x / 120;
  pitch_ = std::clamp(pitch_ + (turn.y / 120), -0.3F, 1.57F);
  if (touch.hovered) zoom_ *= std::pow(1.1F, io.MouseWheel);
  if (touch.command) zoom_ *= zoom_factor(*touch.command);
  zoom_ = std::clamp(zoom_ * static_cast<float>(frame.pinch.zoom), 0.5F, 4.0F);
  const bool tapped = touch.clicked && io.MouseDragMaxDistanceSqr[0] < scroll_threshold * scroll_threshold;
  return tapped ? std::optional(io.MousePos) : std::nullopt;
}

void Space::set_range(const Triple& low, const Triple& high) {
  low_ = low;
  for (std::size_t axis = 0; axis < 3; ++axis) high_[axis] = high[axis] > low[axis] ? high[axis] : low[axis] + 1;
}

std::array<float, 3> Space::turned(const Triple& place) const {
  const auto centred = [&](std::size_t axis) {
    return static_cast<float>((((place[axis] - low_[axis]) / (high_[axis] - low_[axis])) - 0.5) * proportions[axis]);
  };
  const float right = (centred(0) * std::cos(yaw_)) - (centred(1) * std::sin(yaw_));
  const float away = (centred(0) * std::sin(yaw_)) + (centred(1) * std::cos(yaw_));
  return {right, (centred(2) * std::cos(pitch_)) + (away * std::sin(pitch_)),
          (centred(2) * std::sin(pitch_)) - (away * std::cos(pitch_))};
}

ImVec2 Space::to_screen(const Triple& place) const {
  const auto [right, up, near] = turned(place);
  return box_.centre() + (ImVec2(right, -up) * (zoom_ * std::min(0.62F * box_.width(), 0.7F * box_.height())));
}

float Space::nearness(const Triple& place) const { return turned(place)[2]; }

Triple Space::toward_eye() const {
  Triple way{-std::sin(yaw_) * std::cos(pitch_), -std::cos(yaw_) * std::cos(pitch_), std::sin(pitch_)};
  for (std::size_t axis = 0; axis < 3; ++axis) way[axis] *= (high_[axis] - low_[axis]) / proportions[axis];
  return way;
}

void Space::face_slope(double across, double along) {
  constexpr float aslant = -0.35F;
  if (!turned_by_user_) yaw_ = static_cast<float>(std::atan2(across, along)) + aslant;
}

void Space::look_along(const Triple& normal) {
  const auto on_screen = [&](std::size_t axis) {
    return normal[axis] * (high_[axis] - low_[axis]) / proportions[axis];
  };
  turned_by_user_ = true;
  pitch_ = 0;
  yaw_ =
      on_screen(0) == 0 ? std::numbers::pi_v<float> / 2 : static_cast<float>(std::atan(-on_screen(1) / on_screen(0)));
}

void Space::draw_frame(const std::array<std::string, 3>& names) {
  constexpr int squares = 6;
  const ImU32 faint = faded(theme().muted, 0.22F);
  for (int k = 0; k <= squares; ++k) {
    const double x = std::lerp(low_[0], high_[0], static_cast<double>(k) / squares);
    const double y = std::lerp(low_[1], high_[1], static_cast<double>(k) / squares);
    line({x, low_[1], low_[2]}, {x, high_[1], low_[2]}, faint);
    line({low_[0], y, low_[2]}, {high_[0], y, low_[2]}, faint);
  }
  for (std::size_t axis = 0; axis < 3; ++axis) {
    Triple end = low_;
    end[axis] = std::lerp(low_[axis], high_[axis], 1.05);
    draw_arrow(to_screen(low_), to_screen(end), theme().muted, 1.2F);
    end[axis] = std::lerp(low_[axis], high_[axis], 1.13);
    add(FLT_MAX, [at = to_screen(end), name = names[axis]] { draw_tag(at, name, Font::body, theme().ink); });
  }
}

void Space::draw_added() {
  std::ranges::stable_sort(shapes_, {}, &decltype(shapes_)::value_type::first);
  for (const auto& [nearness, draw] : shapes_) draw();
  shapes_.clear();
}

}  // namespace ui
