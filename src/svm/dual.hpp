// The state that SMO works on, and the O(n) loops over it.
//
// Errors are kept without b: Fᵢ = Σⱼ αⱼyⱼKᵢⱼ − yᵢpᵢ, so Eᵢ = Fᵢ + b. The KKT conditions then say that some b makes
// E ≥ 0 wherever αy can still rise, and E ≤ 0 wherever it can still fall. Such a b exists when no point that can fall
// has a larger F than one that can rise (Keerthi, Shevade, Bhattacharyya and Murthy, 2001).
#pragma once

#include <span>
#include <vector>

#include "svm/problem.hpp"
#include "svm/step.hpp"

namespace svm {

struct Extremes {
  double lowest_rising = 0;    ///< the least F where αy can rise
  double highest_falling = 0;  ///< the greatest F where αy can fall

  /// The largest KKT violation: at most zero at the optimum.
  double violation() const { return highest_falling - lowest_rising; }
};

class Dual {
 public:
  Dual() = default;
  /// At α = 0.
  explicit Dual(const Problem& problem);
  /// The problem that remains when only the chosen multipliers may move.
  Dual subset(std::span<const std::size_t> chosen) const;

  std::size_t size() const { return alphas_.size(); }
  const std::vector<double>& alphas() const { return alphas_; }
  std::span<const double> errors() const { return std::span(errors_).first(size()); }
  std::span<double> errors() { return std::span(errors_).first(size()); }
  Multiplier multiplier(std::size_t i) const {
    return {.index = i, .y = y_[i], .alpha = alphas_[i], .upper = upper_[i], .error = errors_[i]};
  }

  bool can_rise(std::size_t i) const { return rise_barrier_[i] == 0; }
  bool can_fall(std::size_t i) const { return fall_barrier_[i] == 0; }
  bool is_free(std::size_t i) const { return rise_barrier_[i] + fall_barrier_[i] == 0; }
  Indices free_points() const;
  /// F where αy can move that way, and elsewhere the infinity that is never the extreme.
  double error_if_rising(std::size_t i) const { return errors_[i] + rise_barrier_[i]; }
  double error_if_falling(std::size_t i) const { return errors_[i] - fall_barrier_[i]; }

  /// The caller brings the errors up to date.
  void set_alpha(std::size_t i, double alpha);
  /// Takes the step and updates every error. Rows are as long as KernelRows<double> makes them.
  void apply(const Step& step, const double* row_i, const double* row_j);

  Extremes extremes() const;
  /// The first point that attains that extreme.
  std::size_t lowest_rising(const Extremes& extremes) const;
  std::size_t highest_falling(const Extremes& extremes) const;
  /// The partner for a rising point i that promises the largest gain, (Fⱼ − Fᵢ)²/2η (Fan, Chen and Lin, 2005).
  std::size_t second_order_partner(std::size_t i, const double* row_i, std::span<const double> diagonal) const;

  /// The b that KKT asks for: it puts the free points on the margin or, with none, lies midway in the allowed range.
  double best_bias() const;

 private:
  void start(std::vector<double> y, std::vector<double> upper);

  std::vector<double> y_;
  std::vector<double> upper_;
  std::vector<double> alphas_;
  // These are padded to whole batches. A barrier is 0 where the move is allowed and ∞ where not, so that scans need
  // no branches.
  std::vector<double> errors_;
  std::vector<double> rise_barrier_;
  std::vector<double> fall_barrier_;
};

/// K(xᵢ, xᵢ) for each point, padded for `second_order_partner`.
std::vector<double> kernel_diagonal(const FeatureSpace& space, const Points& points);

}  // namespace svm
