#include "svm/step.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace svm {
namespace {

/// A multiplier that rounding leaves a hair from its bound would count as free, and spoil b.
double snap_to_box(double alpha, double upper, double scale) {
  const double hair = 4 * std::numeric_limits<double>::epsilon() * scale;
  if (alpha <= hair) return 0;
  return alpha >= upper - hair ? upper : alpha;
}

}  // namespace

Step plan_step(const Multiplier& i, const Multiplier& j, const PairKernel& kernel) {
  Step step{.i = i, .j = j, .kernel = kernel, .eta = kernel.ii + kernel.jj - (2 * kernel.ij)};

  // Bound: the two move together if their labels differ, and against each other if not.
  const double room_above_i = i.upper - i.alpha;
  const bool together = i.y != j.y;
  step.low = std::max(0.0, j.alpha - (together ? i.alpha : room_above_i));
  step.high = std::min(j.upper, j.alpha + (together ? room_above_i : i.alpha));

  // Solve.
  if (step.eta > 0) {
    step.unclipped = j.alpha + (j.y * (i.error - j.error) / step.eta);
  } else {
    const double better_end = step.gain_at(step.high) > step.gain_at(step.low) ? step.high : step.low;
    step.unclipped = step.gain_at(better_end) > 0 ? better_end : j.alpha;
  }

  // Clip, and move the partner to match.
  const double clipped = std::clamp(step.unclipped, step.low, step.high);
  const double scale = std::max({i.alpha, j.alpha, clipped});
  step.alpha_j = snap_to_box(clipped, j.upper, scale);
  step.alpha_i = snap_to_box(step.partner_of(clipped), i.upper, scale);
  return step;
}

}  // namespace svm
