#include "data/digits/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace data {
namespace {

struct Spot {
  double x = 0;
  double y = 0;
};

/// Takes the pad to the image, where pixel (i, j) has its centre at (i, j).
struct Placement {
  Spot scale;
  Spot shift;

  Spot operator()(Dot dot) const { return {(dot.x * scale.x) + shift.x, (dot.y * scale.y) + shift.y}; }
};

Placement fit_in_square(const Drawing& drawing, const Convention& convention) {
  const auto [left, right] = std::ranges::minmax(drawing | std::views::join | std::views::transform(&Dot::x));
  const auto [top, bottom] = std::ranges::minmax(drawing | std::views::join | std::views::transform(&Dot::y));
  const double pen = 2 * convention.pen_radius;
  const double width = std::max(right - left, 1);
  const double height = std::max(bottom - top, 1);
  // The shape is kept, unless that would make it wider than the convention allows.
  const double down = (convention.height - pen) / std::max(width, height);
  const double across = std::min(down, (convention.width - pen) / width);
  const double middle = static_cast<double>(convention.side - 1) / 2;
  return {.scale = {across, down},
          .shift = {middle - (across * (left + right) / 2), middle - (down * (top + bottom) / 2)}};
}

double distance_to_line(Spot at, Spot from, Spot to) {
  const Spot line{to.x - from.x, to.y - from.y};
  const Spot offset{at.x - from.x, at.y - from.y};
  const double squared_length = std::max((line.x * line.x) + (line.y * line.y), 1e-12);
  const double along = std::clamp(((offset.x * line.x) + (offset.y * line.y)) / squared_length, 0.0, 1.0);
  const Spot away{offset.x - (along * line.x), offset.y - (along * line.y)};
  return std::sqrt((away.x * away.x) + (away.y * away.y));
}

void ink_line(Image& image, Spot from, Spot to, const Convention& convention) {
  const double reach = convention.pen_radius + 0.5;
  const auto within_reach = [&](double a, double b) {
    const auto pixel = [&](double at) {
      return static_cast<int>(std::clamp(at, 0.0, static_cast<double>(image.side)));
    };
    return std::views::iota(pixel(std::min(a, b) - reach), pixel(std::max(a, b) + reach + 1));
  };
  for (const int row : within_reach(from.y, to.y)) {
    for (const int column : within_reach(from.x, to.x)) {
      const Spot centre{static_cast<double>(column), static_cast<double>(row)};
      const double cover = std::clamp(reach - distance_to_line(centre, from, to), 0.0, 1.0);
      std::uint8_t& ink = image.ink[(row * image.side) + column];
      ink = std::max(ink, static_cast<std::uint8_t>(full_ink * (convention.grey ? cover : std::round(cover))));
    }
  }
}

Image ink_strokes(const Drawing& drawing, const Placement& place, const Convention& convention) {
  Image image{.side = convention.side, .ink = std::vector<std::uint8_t>(convention.side * convention.side)};
  for (const Stroke& stroke : drawing) {
    Dot last = stroke.front();
    for (const Dot dot : stroke) ink_line(image, place(std::exchange(last, dot)), place(dot), convention);
  }
  return image;
}

Spot centre_of_mass(const Image& image) {
  Spot moment;
  double mass = 0;
  for (std::size_t row = 0; row < image.side; ++row) {
    for (std::size_t column = 0; column < image.side; ++column) {
      const double ink = image.ink[(row * image.side) + column];
      mass += ink;
      moment.x += ink * static_cast<double>(column);
      moment.y += ink * static_cast<double>(row);
    }
  }
  return {moment.x / mass, moment.y / mass};
}

}  // namespace

std::size_t count_dots(const Drawing& drawing) {
  return static_cast<std::size_t>(std::ranges::distance(drawing | std::views::join));
}

bool move_pen(Drawing& drawing, Dot to, bool new_stroke) {
  // Closer dots would lengthen a link and change no pixel.
  constexpr int least_move = 4;
  if (count_dots(drawing) >= most_dots) return false;
  if (new_stroke || drawing.empty()) {
    drawing.push_back({to});
  } else if (const Dot last = drawing.back().back(); std::abs(to.x - last.x) + std::abs(to.y - last.y) >= least_move) {
    drawing.back().push_back(to);
  }
  return true;
}

Image ink_drawing(const Drawing& drawing, const Convention& convention) {
  if (drawing.empty()) return ink_strokes(drawing, {}, convention);
  Placement place = fit_in_square(drawing, convention);
  if (convention.centred_by_mass) {
    // MNIST's centre is pixel (14, 14), half a pixel past the middle.
    const double centre = static_cast<double>(convention.side) / 2;
    const Spot mass = centre_of_mass(ink_strokes(drawing, place, convention));
    place.shift = {place.shift.x + centre - mass.x, place.shift.y + centre - mass.y};
  }
  return ink_strokes(drawing, place, convention);
}

}  // namespace data
