#pragma once

#include <imgui.h>

#include "render/gl.hpp"

namespace app {

/// Draws ImGui's triangles over the picture. ImGui's own OpenGL back end reads GL's state back in every frame, which in
/// a browser holds the main thread until the graphics process has caught up. This one only ever writes.
class InterfacePainter {
 public:
  InterfacePainter();

  void paint(const ImDrawData& data) const;

 private:
  GLuint program_;
  render::Vertices vertices_;
  GLuint indices_ = 0;
};

}  // namespace app
