#pragma once

#include "scene/digits/setup.hpp"
#include "ui/kit/widgets.hpp"

namespace ui {

/// The square to draw in, by mouse, finger or keys.
class Pad {
 public:
  void operate(const Box& box, scene::Digits& digits);
  /// `specimen` may be null. `invitation` shows while the pad is empty.
  void draw(const Box& box, const data::Drawing& drawing, const data::Image* specimen,
            const std::string& invitation) const;

 private:
  void follow_pointer(const Box& box, const Touch& touch, scene::Digits& digits);
  void follow_key(const std::string& key, scene::Digits& digits);

  bool was_held_ = false;
  /// Where the keys have taken the pen, once they are used.
  std::optional<data::Dot> key_pen_;
  bool key_pen_down_ = false;
};

}  // namespace ui
