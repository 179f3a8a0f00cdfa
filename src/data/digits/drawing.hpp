// A digit as pen strokes. Keeping strokes, not pixels, lets a drawing of any size be inked with the same pen.
#pragma once

#include "data/digits/images.hpp"

namespace data {

/// A place on the drawing pad, from its top left corner.
struct Dot {
  static constexpr int last = 255;
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  bool operator==(const Dot&) const = default;
};

/// Never empty.
using Stroke = std::vector<Dot>;
using Drawing = std::vector<Stroke>;

constexpr std::size_t most_dots = 2000;

std::size_t count_dots(const Drawing& drawing);

/// Starts a stroke, or carries the last one on. False if the drawing is full.
bool move_pen(Drawing& drawing, Dot to, bool new_stroke);

/// The drawing, scaled and centred as that convention's images are.
Image ink_drawing(const Drawing& drawing, const Convention& convention);

}  // namespace data
