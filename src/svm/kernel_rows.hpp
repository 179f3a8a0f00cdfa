#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "svm/kernel.hpp"

namespace svm {

/// Rows computed together share each pass over the points.
constexpr std::size_t rows_at_once = 4;

/// From this many features, a kernel value costs more to compute than to fetch from memory.
constexpr std::size_t many_features = 12;

/// Computes rows K(z, x₀), K(z, x₁), … against a fixed list of points, which it keeps laid out for SIMD.
template <typename Real>
class KernelRows {
 public:
  KernelRows(FeatureSpace space, const Points& points);

  /// The room that a row needs: the number of points, rounded up to whole batches.
  std::size_t row_size() const { return row_size_; }

  /// Fills rows[r] for centres[r]: at most `rows_at_once` of them.
  void compute(std::span<const Point> centres, std::span<Real* const> rows) const;

  /// Adds Σₛ weights[s] · K(centres[s], xᵢ) to each sums[i].
  void add_terms(const Points& centres, std::span<const double> weights, std::span<double> sums) const;

  /// About the most that rounding can change a kernel value by.
  static double rounding_error(const FeatureSpace& space);

 private:
  template <std::size_t count>
  void compute_shifted(const std::vector<Real>& centres, std::span<Real* const> rows) const;

  FeatureSpace space_;
  std::size_t row_size_;
  /// Panels of a few points each. Within a panel the values run feature by feature, so one load serves several points.
  std::vector<Real> panels_;
  std::vector<Real> squared_norms_;
};

/// Adds Σᵣ weights[r] · rows[r][i] to each sums[i], for at most `rows_at_once` rows.
template <typename Real>
void add_rows(std::span<Real* const> rows, std::span<const double> weights, std::span<double> sums);

/// Σₛ weights[s] · (centres[s] − origin): for the linear kernel, the one vector w that stands for all the terms.
std::vector<double> weighted_sum(const FeatureSpace& space, const Points& centres, std::span<const double> weights);

}  // namespace svm
