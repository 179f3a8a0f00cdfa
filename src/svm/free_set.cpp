#include "svm/free_set.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>

#include "svm/cholesky.hpp"

namespace svm {
namespace {

struct FreePoint {
  std::size_t index;
  const double* row;
};

/// The last point is the pivot: it absorbs the others' moves, as αᵢ absorbs αⱼ's in a pair. Each other point paired
/// with the pivot is then one direction, and this is η for all of them at once.
std::optional<Cholesky> curvature(const std::vector<FreePoint>& points, double kernel_noise) {
  const FreePoint& pivot = points.back();
  // The ridge keeps flat directions solvable: they come out very long, and so run into a bound, as they should.
  const double ridge = (4 * kernel_noise * std::sqrt(static_cast<double>(points.size()))) + 1e-200;
  Cholesky::Triangle matrix(points.size() - 1);
  for (std::size_t r = 0; r < matrix.size(); ++r) {
    const auto relative = [&](std::size_t k) { return points[r].row[k] - pivot.row[k]; };
    matrix[r].resize(r + 1);
    for (std::size_t c = 0; c <= r; ++c) matrix[r][c] = relative(points[c].index) - relative(pivot.index);
    matrix[r][r] += ridge;
  }
  return Cholesky::of(std::move(matrix));
}

/// The change of each αy that would make all the errors equal.
std::vector<double> newton_direction(const Dual& dual, const std::vector<FreePoint>& points, const Cholesky& factor) {
  std::vector<double> slopes(points.size() - 1);
  for (std::size_t k = 0; k < slopes.size(); ++k) {
    slopes[k] = dual.errors()[points.back().index] - dual.errors()[points[k].index];
  }
  std::vector<double> direction = factor.solve(std::move(slopes));
  direction.push_back(-std::accumulate(direction.begin(), direction.end(), 0.0));
  return direction;
}

/// Goes along `direction` to the top of the parabola or to the first bound. Returns the point that met it, if one did.
std::optional<std::size_t> advance(Dual& dual, const std::vector<FreePoint>& points,
                                   const std::vector<double>& direction) {
  std::vector<double> response(dual.size());  // how each error changes per unit of length
  for (std::size_t k = 0; k < points.size(); ++k) {
    const double rate = direction[k];
    const double* row = points[k].row;
    for (std::size_t i = 0; i < response.size(); ++i) response[i] += rate * row[i];
  }
  double slope = 0;
  double bend = 0;
  for (std::size_t k = 0; k < points.size(); ++k) {
    slope += direction[k] * (dual.errors()[points.back().index] - dual.errors()[points[k].index]);
    bend += direction[k] * response[points[k].index];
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

void optimise_free_set(Dual& dual, const Indices& free, std::span<const double* const> rows, double kernel_noise) {
  std::vector<FreePoint> points;
  points.reserve(free.size());
  for (std::size_t k = 0; k < free.size(); ++k) points.push_back({.index = free[k], .row = rows[k]});

  std::optional<Cholesky> factor;
  while (points.size() > 1) {
    if (!factor) factor = curvature(points, kernel_noise);
    if (!factor) return;  // the sigmoid kernel: no bowl to find the bottom of
    const std::optional<std::size_t> blocked = advance(dual, points, newton_direction(dual, points, *factor));
    if (!blocked) return;
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(*blocked));
    if (*blocked == points.size()) {
      factor.reset();  // it was the pivot
    } else {
      factor->remove(*blocked);
    }
  }
}

Work free_set_work(std::size_t free, std::size_t points) {
  const auto count = static_cast<Work>(free);
  return count * count * ((2 * count) + static_cast<Work>(points)) / 2;
}

}  // namespace svm
