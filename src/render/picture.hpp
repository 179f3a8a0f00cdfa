// What WebGL is to draw under the ImGui layer, as plain data. Nothing is kept on the GPU that is not also here.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "render/camera.hpp"
#include "render/regions.hpp"

namespace render {

/// Red in the lowest byte, as ImGui packs it.
using Colour = std::uint32_t;

/// A point of the data, with the ring that shows its α.
struct Marker {
  static constexpr float shaded_ring = 1;
  static constexpr float hollow = 2;

  Pixel centre;
  float radius = 0;
  float ring_radius = 0;
  /// Its class: shaders/marker.frag has a shape for each.
  float shape = 0;
  /// A sum of the flags above.
  float style = 0;
  Colour colour = 0;
};

struct FieldStyle {
  Colour negative = 0;
  Colour positive = 0;
  Colour boundary = 0;
  /// The boundary alone, dashed, over whatever is there: to compare two models.
  bool ghost = false;
};

struct FieldLayer {
  std::shared_ptr<const svm::Field> field;
  FieldStyle style;
};

struct Picture {
  Colour background = 0;
  Colour ink = 0;
  Camera camera;
  /// Under the fields, with a colour for each class.
  std::shared_ptr<const Regions> regions;
  std::array<Colour, 10> palette{};
  std::vector<FieldLayer> fields;
  std::vector<Marker> markers;
};

}  // namespace render
