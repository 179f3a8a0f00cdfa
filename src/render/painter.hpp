#pragma once

#include <array>
#include <memory>

#include "render/gl.hpp"
#include "render/picture.hpp"

namespace render {

/// The WebGL passes. It lives as long as its context, and is made anew after a loss.
class Painter {
 public:
  Painter();

  /// Clears the canvas, which is this many device pixels large, and draws the picture.
  void paint(const Picture& picture, int width, int height, float density);

 private:
  struct Texture {
    GLuint name = 0;
    std::shared_ptr<const void> holds;
  };

  /// Makes a program current, with values on a grid as its texture.
  template <typename Values>
  static void use(GLuint program, const std::shared_ptr<const Values>& values, const Camera& camera, Texture& texture);
  void paint_regions(const Picture& picture, float density);
  void paint_field(const FieldLayer& layer, const Camera& camera, Texture& texture, float density) const;
  void paint_markers(const Picture& picture, float density) const;

  GLuint field_program_;
  /// Linked on first use, as most visits never need it.
  GLuint regions_program_ = 0;
  GLuint marker_program_;
  Vertices markers_;
  std::vector<Texture> textures_;
  Texture regions_texture_;
};

}  // namespace render
