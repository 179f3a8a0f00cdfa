// Line charts: axes, and series drawn against them.
#pragma once

#include <array>
#include <span>
#include <string>

#include "ui/kit/draw.hpp"

namespace ui {

struct Axis {
  double low = 0;
  double high = 1;
  bool logarithmic = false;
  std::string title = {};

  /// Where a value lies, from 0 at `low` to 1 at `high`, kept within those.
  float share(double value) const;
  double value(float share) const;
};

/// Dashes tell series apart where colour cannot.
struct Stroke {
  ImU32 colour = 0;
  bool dashed = false;
  float thickness = 1.8F;
};

struct Chart {
  /// Where the series go.
  Box box;
  Axis x;
  Axis y;

  /// Draws grid lines, ticks and titles within `outer`, and keeps the rest of it for the series.
  static Chart framed(Box outer, Axis x, Axis y);

  ImVec2 at(double x_value, double y_value) const;
  void series(std::span<const std::array<double, 2>> points, const Stroke& stroke) const;
};

/// A sample of a stroke and its name, from that place rightward. Returns the width taken.
float chart_key(ImVec2 left, const std::string& name, const Stroke& stroke);

}  // namespace ui
