#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "scene/steps/lift.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/plot/frame.hpp"

namespace ui {

using scene::Triple;

/// A box in three dimensions, seen from an angle that the user can turn. What is added is drawn from back to front.
class Space {
 public:
  /// Takes drags, pinches and arrow keys in that part of the screen. Returns where a click fell.
  std::optional<ImVec2> operate(const Frame& frame, const Box& box);
  /// What the box's lowest and highest corner stand for.
  void set_range(const Triple& low, const Triple& high);

  ImVec2 to_screen(const Triple& place) const;
  /// Larger is nearer.
  float nearness(const Triple& place) const;
  /// The direction towards the eye, in the range's own units.
  Triple toward_eye() const;

  /// Until the user turns the box, a slope that rises in this direction of the floor is seen from its foot.
  void face_slope(double across, double along);
  /// Turns the box until a plane with this normal is seen edge on.
  void look_along(const Triple& normal);

  /// The floor and the three edges that are named.
  void draw_frame(const std::array<std::string, 3>& names);
  void line(const Triple& from, const Triple& to, ImU32 colour, float thickness = 1) const {
    draw_line(to_screen(from), to_screen(to), colour, thickness);
  }

  void add(float nearness, std::function<void()> draw) { shapes_.emplace_back(nearness, std::move(draw)); }
  void draw_added();

  const Triple& low() const { return low_; }
  const Triple& high() const { return high_; }

 private:
  /// Right, up, and towards the eye.
  std::array<float, 3> turned(const Triple& place) const;

  Box box_;
  Triple low_{};
  Triple high_{1, 1, 1};
  bool turned_by_user_ = false;
  float yaw_ = 0;
  float pitch_ = 0.42F;
  float zoom_ = 1;
  std::vector<std::pair<float, std::function<void()>>> shapes_;
};

}  // namespace ui
