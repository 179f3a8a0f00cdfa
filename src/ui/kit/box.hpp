#pragma once

#include <imgui.h>

#include <algorithm>
#include <cstddef>

namespace ui {

/// A rectangle on the screen. Layouts are made by cutting pieces off one.
struct Box {
  ImVec2 min;
  ImVec2 max;

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 centre() const { return (min + max) / 2; }
  bool contains(ImVec2 at) const { return at.x >= min.x && at.x < max.x && at.y >= min.y && at.y < max.y; }
  bool overlaps(const Box& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }

  Box inset(float across, float down) const { return {min + ImVec2(across, down), max - ImVec2(across, down)}; }
  Box inset(float all) const { return inset(all, all); }
  /// The same width, this high, about the same middle.
  Box with_height(float wanted) const { return inset(0, (height() - wanted) / 2); }
  /// The k-th of `count` equal columns.
  Box column(std::size_t k, std::size_t count, float gap) const {
    const float pitch = (width() + gap) / static_cast<float>(count);
    const float left = min.x + (pitch * static_cast<float>(k));
    return {{left, min.y}, {left + pitch - gap, max.y}};
  }

  Box cut_left(float amount, float gap = 0) {
    const Box piece{min, {min.x + amount, max.y}};
    min.x = std::min(piece.max.x + gap, max.x);
    return piece;
  }
  Box cut_right(float amount, float gap = 0) {
    const Box piece{{max.x - amount, min.y}, max};
    max.x = std::max(piece.min.x - gap, min.x);
    return piece;
  }
  Box cut_top(float amount, float gap = 0) {
    const Box piece{min, {max.x, min.y + amount}};
    min.y = std::min(piece.max.y + gap, max.y);
    return piece;
  }
  Box cut_bottom(float amount, float gap = 0) {
    const Box piece{{min.x, max.y - amount}, max};
    max.y = std::max(piece.min.y - gap, min.y);
    return piece;
  }

  bool operator==(const Box&) const = default;
};

inline Box box_around(ImVec2 centre, ImVec2 size) { return {centre - (size / 2), centre + (size / 2)}; }

}  // namespace ui
