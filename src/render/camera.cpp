#include "render/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace render {

double round_step(double least) {
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

void Camera::set_area(const Area& area) {
  area_ = {
      .left = area.left, .top = area.top, .width = std::max(area.width, 1.0F), .height = std::max(area.height, 1.0F)};
}

void Camera::fit(const svm::Bounds& bounds) {
  Place range{bounds.high[0] - bounds.low[0], bounds.high[1] - bounds.low[1]};
  const double longer = std::max(range[0], range[1]);
  const bool far_apart = std::min(range[0], range[1]) > 0 && std::min(range[0], range[1]) * 6 < longer;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    centre_[axis] = std::midpoint(bounds.low[axis], bounds.high[axis]);
    if (!far_apart) range[axis] = longer > 0 ? std::max(range[axis], longer / 2) : 4;
    extent_[axis] = std::max({1.35 * range[axis], 1e-9 * std::abs(centre_[axis]), 1e-100});
  }
  stretch_ = far_apart ? 0.8 * extent_[0] / extent_[1] : 1;
}

void Camera::fill(Place extent) {
  centre_ = {};
  extent_ = extent;
  stretch_ = (area_.height / extent[1]) / (area_.width / extent[0]);
}

void Camera::change_units(std::size_t axis, double factor, double offset) {
  centre_[axis] = (factor * centre_[axis]) + offset;
  extent_[axis] *= factor;
  stretch_ *= axis == 0 ? factor : 1 / factor;
}

void Camera::pan(Pixel by) {
  centre_[0] -= by.x / pixels_per_unit(0);
  centre_[1] += by.y / pixels_per_unit(1);
}

void Camera::zoom(double factor, Pixel about) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double extent = extent_[axis] / factor;
    if (extent < std::max(1e-10 * std::abs(centre_[axis]), 1e-100) || (factor < 1 && extent > 1e90)) return;
  }
  const Place anchor = to_plane(about);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    extent_[axis] /= factor;
    centre_[axis] = anchor[axis] + ((centre_[axis] - anchor[axis]) / factor);
  }
}

double Camera::pixels_per_unit(std::size_t axis) const {
  const double across = std::min(area_.width / extent_[0], area_.height / (extent_[1] * stretch_));
  return axis == 0 ? across : across * stretch_;
}

Pixel Camera::to_screen(svm::Point place) const {
  const auto within_reach = [](double offset) { return static_cast<float>(std::clamp(offset, -1e6, 1e6)); };
  return {.x = area_.left + (area_.width / 2) + within_reach((place[0] - centre_[0]) * pixels_per_unit(0)),
          .y = area_.top + (area_.height / 2) - within_reach((place[1] - centre_[1]) * pixels_per_unit(1))};
}

Place Camera::to_plane(Pixel pixel) const {
  return {centre_[0] + ((pixel.x - area_.left - (area_.width / 2)) / pixels_per_unit(0)),
          centre_[1] - ((pixel.y - area_.top - (area_.height / 2)) / pixels_per_unit(1))};
}

Place Camera::to_round_place(Pixel pixel) const {
  constexpr double widest_snap = 6;
  Place place = to_plane(pixel);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double exponent = std::floor(std::log10(widest_snap / pixels_per_unit(axis)));
    // Dividing by an exact power of ten gives the very number that its digits would parse to.
    const double power = std::pow(10.0, std::abs(exponent));
    place[axis] =
        (exponent < 0 ? std::round(place[axis] * power) / power : std::round(place[axis] / power) * power) + 0.0;
  }
  return place;
}

std::vector<double> Camera::ticks(std::size_t axis) const {
  const double step = round_step(64 / pixels_per_unit(axis));
  const double low = to_plane({.x = area_.left, .y = area_.top + area_.height})[axis];
  const double high = to_plane({.x = area_.left + area_.width, .y = area_.top})[axis];
  std::vector<double> values;
  for (int k = 0; k < 100 && (std::ceil(low / step) + k) * step <= high; ++k)
    values.push_back((std::ceil(low / step) + k) * step);
  return values;
}

svm::Grid Camera::grid(double spacing) const {
  const Place corner = to_plane({.x = area_.left, .y = area_.top + area_.height});
  const double step_x = spacing / pixels_per_unit(0);
  const double step_y = spacing / pixels_per_unit(1);
  return {.left = corner[0] - step_x,
          .bottom = corner[1] - step_y,
          .step_x = step_x,
          .step_y = step_y,
          .columns = static_cast<std::size_t>(area_.width / spacing) + 4,
          .rows = static_cast<std::size_t>(area_.height / spacing) + 4};
}

}  // namespace render
