#pragma once

#include <array>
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
  std::size_t row_size() const { return squared_norms_.size(); }

  /// Fills rows[r] for centres[r]: at most `rows_at_once` of them.
  void compute(std::span<const Point> centres, std::span<Real* const> rows);

  /// Calls use(s, row) with the row of each centres[s] in turn.
  void for_each_row(const Points& centres, auto use) {
    scratch_.resize(rows_at_once * row_size());
    std::array<Real*, rows_at_once> rows{};
    for (std::size_t r = 0; r < rows_at_once; ++r) rows[r] = scratch_.data() + (r * row_size());
    for_each_block(centres, [&](std::size_t first, std::span<const Point> block) {
      compute(block, rows);
      for (std::size_t r = 0; r < block.size(); ++r) use(first + r, static_cast<const Real*>(rows[r]));
    });
  }

  /// Adds Σₛ weights[s] · K(centres[s], xᵢ) to each sums[i].
  void add_terms(const Points& centres, std::span<const double> weights, std::span<double> sums);

  /// About the most that rounding can change a kernel value by.
  static double rounding_error(const FeatureSpace& space);

 private:
  static void for_each_block(const Points& centres, auto use) {
    for (std::size_t first = 0; first < centres.size(); first += rows_at_once) {
      std::array<Point, rows_at_once> block;
      std::size_t count = 0;
      for (; count < rows_at_once && first + count < centres.size(); ++count) block[count] = centres[first + count];
      use(first, std::span<const Point>(block.data(), count));
    }
  }

  template <std::size_t count>
  void load_centres(std::span<const Point> centres, Point origin);
  template <std::size_t count>
  void sweep(auto emit) const;

  FeatureSpace space_;
  /// Panels of a few points each. Within a panel the values run feature by feature, so one load serves several points.
  std::vector<Real> panels_;
  std::vector<Real> squared_norms_;

  /// The centres at hand, feature by feature, and where each of those features lies in a panel.
  std::vector<Real> centres_;
  Indices offsets_;
  std::vector<Real> scratch_;
};

/// Rows of plain dot products with these points.
template <typename Real>
KernelRows<Real> dot_products(const Points& points) {
  return {FeatureSpace({.kind = KernelKind::linear}, Points(points.features(), {})), points};
}

/// Adds Σᵣ weights[r] · rows[r][i] to each sums[i], for at most `rows_at_once` rows.
template <typename Real>
void add_rows(std::span<const Real* const> rows, std::span<const double> weights, std::span<double> sums);

/// Σₛ weights[s] · (centres[s] − origin): for the linear kernel, the one vector w that stands for all the terms.
std::vector<double> weighted_sum(const FeatureSpace& space, const Points& centres, std::span<const double> weights);

}  // namespace svm
