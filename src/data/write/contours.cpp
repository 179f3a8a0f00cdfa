#include "data/write/contours.hpp"

#include <cmath>
#include <utility>

namespace data {
namespace {

/// The grid within a ring of nodes that count as outside, so that every outline closes.
/// Edge 2n runs from node n to the next column, and edge 2n + 1 to the next row.
class RingedGrid {
 public:
  RingedGrid(std::span<const double> values, std::size_t columns)
      : pitch_(columns + 2), values_(pitch_ * ((values.size() / columns) + 2), std::nan("")) {
    for (std::size_t k = 0; k < values.size(); ++k) {
      values_[(((k / columns) + 1) * pitch_) + (k % columns) + 1] = values[k];
    }
  }

  /// For each edge that an outline crosses, the edge that it crosses next. 0 for the others.
  std::vector<std::size_t> successors() const {
    std::vector<std::size_t> next(2 * values_.size());
    for (std::size_t node = 0; node + pitch_ + 1 < values_.size(); ++node) {
      const std::array corners{node, node + 1, node + pitch_ + 1, node + pitch_};
      const std::array edges{2 * node, (2 * node) + 3, 2 * (node + pitch_), (2 * node) + 1};
      const auto inside = [&](std::size_t corner) { return values_[corners[corner % 4]] > 0; };
      // Going round the cell, each way out of the region leads to the next way back in.
      for (std::size_t out = 0; out < 4; ++out) {
        if (!inside(out) || inside(out + 1)) continue;
        std::size_t back = out + 1;
        while (!inside(back + 1)) ++back;
        next[edges[out]] = edges[back % 4];
      }
    }
    return next;
  }

  std::array<double, 2> crossing(std::size_t edge) const {
    const std::size_t node = edge / 2;
    const std::size_t row = node / pitch_;
    const std::size_t axis = edge % 2;
    const double from = values_[node];
    const double share = from / (from - values_[node + (axis == 0 ? 1 : pitch_)]);
    std::array place{static_cast<double>(node % pitch_) - 1, static_cast<double>(row) - 1};
    const double at_inner_node = from > 0 ? 0 : 1;
    place[axis] += std::isnan(share) ? at_inner_node : share;
    return place;
  }

 private:
  std::size_t pitch_;
  std::vector<double> values_;
};

}  // namespace

std::vector<Loop> outlines(std::span<const double> values, std::size_t columns) {
  const RingedGrid grid(values, columns);
  std::vector<std::size_t> next = grid.successors();
  std::vector<Loop> loops;
  for (std::size_t first = 0; first < next.size(); ++first) {
    if (next[first] == 0) continue;
    Loop& loop = loops.emplace_back();
    for (std::size_t edge = first; next[edge] != 0; edge = std::exchange(next[edge], 0)) {
      loop.push_back(grid.crossing(edge));
    }
  }
  return loops;
}

}  // namespace data
