#pragma once

#include "render/picture.hpp"
#include "scene/session.hpp"
#include "ui/kit/box.hpp"

namespace ui {

/// What two fingers did since the last pass.
struct Pinch {
  bool active = false;
  ImVec2 centre;
  ImVec2 shift;
  double zoom = 1;
};

/// What one pass over the interface works with.
struct Frame {
  scene::Session& session;
  /// A copy of the present scene. Controls change it, and at the end of the pass it becomes the present.
  scene::Scene scene;
  render::Picture& picture;
  Pinch pinch;
  /// False in a pass that only takes input, where costly drawing may be left out.
  bool drawing = true;
  /// Set by anything that moves by itself.
  bool animating = false;
};

inline ImVec2 to_imgui(render::Pixel pixel) { return {pixel.x, pixel.y}; }
inline render::Pixel to_pixel(ImVec2 at) { return {.x = at.x, .y = at.y}; }

}  // namespace ui
