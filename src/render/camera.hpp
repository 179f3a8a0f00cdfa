#pragma once

#include <array>

#include "svm/field.hpp"

namespace render {

using Place = std::array<double, 2>;

/// In CSS pixels, from the canvas's top left.
struct Pixel {
  float x = 0;
  float y = 0;
};

struct Area {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;

  bool operator==(const Area&) const = default;
};

/// Which part of the plane an area of the screen shows.
class Camera {
 public:
  const Area& area() const { return area_; }
  /// Keeps what was in view, in view.
  void set_area(const Area& area);
  /// Shows the box with a border. Both axes share a scale, so that angles are true, unless their ranges are far apart.
  void fit(const svm::Bounds& bounds);
  /// Stretches a box of this size about the origin over the whole area.
  void fill(Place extent);
  /// Keeps the picture, while each coordinate u on that axis becomes factor × u + offset.
  void change_units(std::size_t axis, double factor, double offset);
  void pan(Pixel by);
  void zoom(double factor, Pixel about);

  Pixel to_screen(svm::Point place) const;
  Place to_plane(Pixel pixel) const;
  /// The place at a pixel, on the roundest decimals that stay within a few pixels of it.
  Place to_round_place(Pixel pixel) const;

  double pixels_per_unit(std::size_t axis) const;
  /// Where the grid lines in sight lie: 1, 2 or 5 times a power of ten apart.
  std::vector<double> ticks(std::size_t axis) const;
  /// Nodes this many pixels apart that cover the area, with the border that smooth interpolation needs.
  svm::Grid grid(double spacing) const;

  bool operator==(const Camera&) const = default;

 private:
  Area area_{.width = 1, .height = 1};
  Place centre_{};
  /// The size of a box that must be in view, and the y axis's scale relative to the x axis's.
  Place extent_{6, 5};
  double stretch_ = 1;
};

/// 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least);

}  // namespace render
