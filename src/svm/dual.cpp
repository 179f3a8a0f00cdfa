#include "svm/dual.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "svm/kernel_formula.hpp"

namespace svm {
namespace {

using Batch = Lanes<double>;
constexpr double barred = std::numeric_limits<double>::infinity();

std::size_t whole_batches(std::size_t count) { return (count + Batch::size - 1) / Batch::size * Batch::size; }

Batch load(const double* values, std::size_t i) { return Batch::load_unaligned(values + i); }

/// The first index at which `score` equals `wanted`.
std::size_t first_with(std::size_t count, double wanted, auto score) {
  for (std::size_t i = 0; i < count; i += Batch::size) {
    const auto found = score(i) == Batch(wanted);
    if (xsimd::any(found)) return i + static_cast<std::size_t>(std::countr_zero(found.mask()));
  }
  return 0;
}

}  // namespace

void Dual::start(std::vector<double> y, std::vector<double> upper) {
  y_ = std::move(y);
  upper_ = std::move(upper);
  alphas_.resize(y_.size());
  errors_.resize(whole_batches(size()));
  rise_barrier_.resize(errors_.size(), barred);
  fall_barrier_.resize(errors_.size(), barred);
}

Dual::Dual(const Problem& problem) {
  start(problem.y, problem.upper);
  for (std::size_t i = 0; i < size(); ++i) {
    set_alpha(i, 0);
    errors_[i] = -y_[i] * problem.linear_term[i];
  }
}

Dual Dual::subset(std::span<const std::size_t> chosen) const {
  Dual part;
  part.start(gather(y_, chosen), gather(upper_, chosen));
  for (std::size_t k = 0; k < chosen.size(); ++k) {
    part.set_alpha(k, alphas_[chosen[k]]);
    part.errors_[k] = errors_[chosen[k]];
  }
  return part;
}

Indices Dual::free_points() const {
  // Without a branch, as no processor can guess which points are free.
  Indices free(size());
  std::size_t found = 0;
  for (std::size_t i = 0; i < free.size(); ++i) {
    free[found] = i;
    found += is_free(i) ? 1 : 0;
  }
  free.resize(found);
  return free;
}

void Dual::set_alpha(std::size_t i, double alpha) {
  alphas_[i] = alpha;
  const double growth_barrier = alpha < upper_[i] ? 0 : barred;
  const double shrink_barrier = alpha > 0 ? 0 : barred;
  rise_barrier_[i] = y_[i] > 0 ? growth_barrier : shrink_barrier;
  fall_barrier_[i] = y_[i] > 0 ? shrink_barrier : growth_barrier;
}

void Dual::apply(const Step& step, const double* row_i, const double* row_j) {
  set_alpha(step.i.index, step.alpha_i);
  set_alpha(step.j.index, step.alpha_j);
  const Batch change_i(step.change_i());
  const Batch change_j(step.change_j());
  const std::span errors(errors_);
  for (std::size_t k = 0; k < errors.size(); k += Batch::size) {
    (load(errors.data(), k) + ((change_i * load(row_i, k)) + (change_j * load(row_j, k)))).store_unaligned(&errors[k]);
  }
}

Extremes Dual::extremes() const {
  Batch lowest(barred);
  Batch highest(-barred);
  for (std::size_t k = 0; k < errors_.size(); k += Batch::size) {
    const Batch error = load(errors_.data(), k);
    lowest = xsimd::min(lowest, error + load(rise_barrier_.data(), k));
    highest = xsimd::max(highest, error - load(fall_barrier_.data(), k));
  }
  return {.lowest_rising = xsimd::reduce_min(lowest), .highest_falling = xsimd::reduce_max(highest)};
}

std::size_t Dual::lowest_rising(const Extremes& extremes) const {
  return first_with(size(), extremes.lowest_rising,
                    [&](std::size_t k) { return load(errors_.data(), k) + load(rise_barrier_.data(), k); });
}

std::size_t Dual::highest_falling(const Extremes& extremes) const {
  return first_with(size(), extremes.highest_falling,
                    [&](std::size_t k) { return load(errors_.data(), k) - load(fall_barrier_.data(), k); });
}

std::size_t Dual::second_order_partner(std::size_t i, const double* row_i, std::span<const double> diagonal) const {
  // A flat or upturned direction counts as barely curved, which puts it first.
  const Batch least_eta(std::max(1e-12 * std::abs(diagonal[i]), 1e-100));
  const double* errors = errors_.data();
  const double* barriers = fall_barrier_.data();
  const Batch error_i(errors_[i]);
  const Batch diagonal_i(diagonal[i]);
  // Few points break the record, and a product shows which may without the cost of dividing.
  constexpr double nearly = 1 - 1e-15;
  double best = 0;
  Batch bar(0);
  std::size_t place = 0;
  for (std::size_t k = 0, end = errors_.size(); k < end; k += Batch::size) {
    const Batch slope = xsimd::max(Batch(0), load(errors, k) - load(barriers, k) - error_i);
    const Batch shared = load(row_i, k);
    const Batch eta = xsimd::max(load(diagonal.data(), k) + diagonal_i - (shared + shared), least_eta);
    if (!xsimd::any(slope * slope > bar * eta)) [[likely]]
      continue;
    std::array<double, Batch::size> promise{};
    (slope * slope / eta).store_unaligned(promise.data());
    for (std::size_t lane = 0; lane < Batch::size; ++lane) {
      if (promise[lane] > best) place = k + lane;
      best = std::max(best, promise[lane]);
    }
    bar = Batch(nearly * best);
  }
  return place;
}

double Dual::best_bias() const {
  const Indices free = free_points();
  if (free.empty()) {
    const Extremes range = extremes();
    return 0 - std::midpoint(range.lowest_rising, range.highest_falling);
  }
  double sum = 0;
  for (const std::size_t i : free) sum -= errors_[i];
  return sum / static_cast<double>(free.size());
}

std::vector<double> kernel_diagonal(const FeatureSpace& space, const Points& points) {
  std::vector<double> diagonal(whole_batches(points.size()), 1.0);
  for (std::size_t i = 0; i < points.size(); ++i) diagonal[i] = space.self_value(points[i]);
  return diagonal;
}

}  // namespace svm
