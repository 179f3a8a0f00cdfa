#include "svm/free_set.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

#include "svm/kernel_rows.hpp"

namespace svm {
namespace {

/// Completes the changes of some points' αy: the others stay, and the pivot keeps the balance.
std::vector<double> with_pivot(std::vector<double> direction, std::size_t points) {
  direction.resize(points);
  direction.back() = -std::accumulate(direction.begin(), direction.end(), 0.0);
  return direction;
}

/// The change of each αy that would make all the errors equal.
std::vector<double> newton_direction(const Dual& dual, const std::vector<FreePoint>& points, const Cholesky& factor) {
  std::vector<double> slopes(points.size() - 1);
  for (std::size_t k = 0; k < slopes.size(); ++k) {
    slopes[k] = dual.errors()[points.back().index] - dual.errors()[points[k].index];
  }
  return with_pivot(factor.solve(std::move(slopes)), points.size());
}

/// The sigmoid kernel's objective can be a saddle, with no top to aim for. The row that showed this also gives a line
/// along which it curves upwards.
std::vector<double> upturned_direction(std::vector<double> row, std::size_t points, const Cholesky& factor) {
  row.pop_back();
  std::vector<double> direction = factor.solve(std::move(row));
  direction.push_back(-1);
  return with_pivot(std::move(direction), points);
}

/// Goes uphill along the line to the top of the parabola or the first bound. Returns the point that met it, if one did.
std::optional<std::size_t> advance(Dual& dual, const std::vector<FreePoint>& points, std::vector<double> direction) {
  std::vector<double> response(dual.size());  // how each error changes per unit of length
  for (std::size_t first = 0; first < points.size(); first += rows_at_once) {
    const std::size_t count = std::min(rows_at_once, points.size() - first);
    std::array<const double*, rows_at_once> rows{};
    for (std::size_t r = 0; r < count; ++r) rows[r] = points[first + r].row;
    add_rows<double>(std::span(rows).first(count), std::span(direction).subspan(first), response);
  }
  double slope = 0;
  double bend = 0;
  for (std::size_t k = 0; k < points.size(); ++k) {
    slope += direction[k] * (dual.errors()[points.back().index] - dual.errors()[points[k].index]);
    bend += direction[k] * response[points[k].index];
  }
  if (slope < 0) {
    for (double& rate : direction) rate = -rate;
    for (double& rate : response) rate = -rate;
    slope = -slope;
  }
  if (!(slope > 0) || !std::isfinite(bend)) return std::nullopt;

  double length = bend > 0 ? slope / bend : std::numeric_limits<double>::infinity();
  std::optional<std::size_t> blocked;
  for (std::size_t k = 0; k < points.size(); ++k) {
    const Multiplier point = dual.multiplier(points[k].index);
    const double room = point.y * direction[k] > 0 ? point.upper - point.alpha : point.alpha;
    if (room >= length * std::abs(direction[k]) || direction[k] == 0) continue;
    length = room / std::abs(direction[k]);
    blocked = k;
  }
  for (std::size_t k = 0; k < points.size(); ++k) {
    const Multiplier point = dual.multiplier(points[k].index);
    const double rate = point.y * direction[k];
    const double bound = rate > 0 ? point.upper : 0;
    dual.set_alpha(point.index, k == blocked ? bound : std::clamp(point.alpha + (length * rate), 0.0, point.upper));
  }
  for (std::size_t i = 0; i < response.size(); ++i) dual.errors()[i] += length * response[i];
  return blocked;
}

}  // namespace

// The ridge keeps flat directions solvable: they come out very long, and so run into a bound, as they should.
FreeSet::FreeSet(std::vector<FreePoint> points, double kernel_noise)
    : points_(std::move(points)),
      ridge_((4 * kernel_noise * std::sqrt(static_cast<double>(points_.size()))) + 1e-200) {}

Work FreeSet::proceed(Dual& dual) {
  const auto size = static_cast<Work>(curvature_.size()) + 16;
  if (curvature_.size() + 1 == points_.size()) {
    move(dual, newton_direction(dual, points_, curvature_));
  } else if (curvature_.append(next_curvature_row())) {
    return 2 * size * size;
  } else {
    move(dual, upturned_direction(next_curvature_row(), points_.size(), curvature_));
  }
  return size * ((8 * size) + (2 * static_cast<Work>(dual.size())));
}

Work FreeSet::work_to_start(std::size_t free) {
  const auto size = static_cast<Work>(free) + 16;
  return size * size * size * 2 / 3;
}

std::vector<double> FreeSet::next_curvature_row() const {
  const FreePoint& point = points_[curvature_.size()];
  const FreePoint& pivot = points_.back();
  const auto relative = [&](std::size_t k) { return point.row[k] - pivot.row[k]; };
  std::vector<double> row(curvature_.size() + 1);
  for (std::size_t c = 0; c < row.size(); ++c) row[c] = relative(points_[c].index) - relative(pivot.index);
  row.back() += ridge_;
  return row;
}

void FreeSet::move(Dual& dual, std::vector<double> direction) {
  const std::optional<std::size_t> blocked = advance(dual, points_, std::move(direction));
  if (!blocked) {
    points_.clear();
    return;
  }
  points_.erase(points_.begin() + static_cast<std::ptrdiff_t>(*blocked));
  if (*blocked == points_.size()) {
    curvature_ = {};  // it was the pivot
  } else if (*blocked < curvature_.size()) {
    curvature_.remove(*blocked);
  }
}

}  // namespace svm
