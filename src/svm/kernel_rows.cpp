#include "svm/kernel_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "svm/kernel_formula.hpp"

namespace svm {
namespace {

/// Two batches for each of four rows make eight running sums, which is what fits in the registers.
constexpr std::size_t batches_per_panel = 2;

template <typename Real>
constexpr std::size_t panel_width = batches_per_panel * Lanes<Real>::size;

/// ‖x − z‖² = ‖x‖² + ‖z‖² − 2x·z saves a third of the work on many features, but cancels digits.
template <typename Real>
bool distance_by_products(const FeatureSpace& space) {
  return std::is_same_v<Real, float> && space.kernel.kind == KernelKind::rbf && space.origin.size() >= many_features;
}

/// The innermost loop: for each centre and point, sums `term` over the features and stores `finish` of that sum.
template <std::size_t count, typename Real>
void sweep_panels(std::span<const Real> panels, std::span<const Real> centres, std::span<Real* const> rows, auto term,
                  auto finish) {
  constexpr std::size_t lanes = Lanes<Real>::size;
  const std::size_t features = centres.size() / count;
  const Real* values = panels.data();
  std::array<Real*, count> out{};
  std::ranges::copy(rows, out.begin());
  for (std::size_t first = 0; first * features < panels.size(); first += panel_width<Real>) {
    std::array<Lanes<Real>, count * batches_per_panel> sums;
    sums.fill(Lanes<Real>(0));
    for (std::size_t k = 0; k < features; ++k, values += panel_width<Real>) {
#pragma clang loop unroll(full)
      for (std::size_t s = 0; s < sums.size(); ++s) {
        const auto x = Lanes<Real>::load_unaligned(values + (s % batches_per_panel * lanes));
        sums[s] += term(x, Lanes<Real>(centres[(k * count) + (s / batches_per_panel)]));
      }
    }
#pragma clang loop unroll(full)
    for (std::size_t s = 0; s < sums.size(); ++s) {
      const std::size_t row = s / batches_per_panel;
      const std::size_t i = first + (s % batches_per_panel * lanes);
      finish(sums[s], row, i).store_unaligned(out[row] + i);
    }
  }
}

}  // namespace

template <typename Real>
KernelRows<Real>::KernelRows(FeatureSpace space, const Points& points)
    : space_(std::move(space)),
      row_size_((points.size() + panel_width<Real> - 1) / panel_width<Real> * panel_width<Real>),
      panels_(row_size_ * points.features()),
      squared_norms_(row_size_) {
  constexpr std::size_t width = panel_width<Real>;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point x = points[i];
    Real* column = &panels_[(i / width * width * x.size()) + (i % width)];
    Real squared_norm = 0;
    for (std::size_t k = 0; k < x.size(); ++k) {
      const auto value = static_cast<Real>(x[k] - space_.origin[k]);
      column[k * width] = value;
      squared_norm += value * value;
    }
    squared_norms_[i] = squared_norm;
  }
}

/// `centres` runs feature by feature, like a panel.
template <typename Real>
template <std::size_t count>
void KernelRows<Real>::compute_shifted(const std::vector<Real>& centres, std::span<Real* const> rows) const {
  const auto product = [](Lanes<Real> x, Lanes<Real> z) { return x * z; };
  const auto squared_difference = [](Lanes<Real> x, Lanes<Real> z) { return (x - z) * (x - z); };
  with_formula<Real>(space_.kernel, [&](auto formula) {
    const auto finish = [=](Lanes<Real> sum, std::size_t, std::size_t) { return formula(sum); };
    if (space_.kernel.kind != KernelKind::rbf) {
      sweep_panels<count, Real>(panels_, centres, rows, product, finish);
    } else if (!distance_by_products<Real>(space_)) {
      sweep_panels<count, Real>(panels_, centres, rows, squared_difference, finish);
    } else {
      std::array<Real, count> norms{};
      for (std::size_t k = 0; k < centres.size(); ++k) norms[k % count] += centres[k] * centres[k];
      sweep_panels<count, Real>(panels_, centres, rows, product, [&](Lanes<Real> sum, std::size_t row, std::size_t i) {
        return formula(Lanes<Real>::load_unaligned(&squared_norms_[i]) + norms[row] - (sum + sum));
      });
    }
  });
}

template <typename Real>
void KernelRows<Real>::compute(std::span<const Point> centres, std::span<Real* const> rows) const {
  // A short block repeats its last row, so that only two block sizes are compiled.
  const std::size_t count = centres.size() == 1 ? 1 : rows_at_once;
  std::vector<Real> shifted(count * space_.origin.size());
  std::array<Real*, rows_at_once> block{};
  for (std::size_t r = 0; r < count; ++r) {
    const std::size_t source = std::min(r, centres.size() - 1);
    block[r] = rows[source];
    for (std::size_t k = 0; k < space_.origin.size(); ++k) {
      shifted[(k * count) + r] = static_cast<Real>(centres[source][k] - space_.origin[k]);
    }
  }
  if (count == 1) {
    compute_shifted<1>(shifted, rows.first(1));
  } else {
    compute_shifted<rows_at_once>(shifted, block);
  }
}

template <typename Real>
void KernelRows<Real>::add_terms(const Points& centres, std::span<const double> weights, std::span<double> sums) const {
  std::vector<Real> buffer(rows_at_once * row_size_);
  std::array<Real*, rows_at_once> rows{};
  for (std::size_t r = 0; r < rows_at_once; ++r) rows[r] = buffer.data() + (r * row_size_);

  if (space_.kernel.kind == KernelKind::linear) {
    const std::vector<double> w = weighted_sum(space_, centres, weights);
    compute_shifted<1>({w.begin(), w.end()}, std::span(rows).first(1));
    add_rows<Real>(std::span(rows).first(1), std::array{1.0}, sums);
    return;
  }
  for (std::size_t first = 0; first < centres.size(); first += rows_at_once) {
    const std::size_t count = std::min(rows_at_once, centres.size() - first);
    std::array<Point, rows_at_once> block;
    for (std::size_t r = 0; r < count; ++r) block[r] = centres[first + r];
    compute(std::span(block).first(count), rows);
    add_rows<Real>(std::span(rows).first(count), weights.subspan(first, count), sums);
  }
}

template <typename Real>
double KernelRows<Real>::rounding_error(const FeatureSpace& space) {
  const Kernel& kernel = space.kernel;
  const double argument = kernel.gamma * space.squared_radius;
  // How far the formula magnifies a rounding of its input.
  double growth = 0;
  if (kernel.kind == KernelKind::polynomial) growth = kernel.degree;
  if (kernel.kind == KernelKind::sigmoid || distance_by_products<Real>(space))
    growth = argument;
  else if (kernel.kind == KernelKind::rbf && std::is_same_v<Real, float>)
    growth = std::sqrt(argument) / 2;
  return std::numeric_limits<Real>::epsilon() * (2 + growth) * space.largest_value();
}

template <typename Real>
void add_rows(std::span<Real* const> rows, std::span<const double> weights, std::span<double> sums) {
  std::array<const Real*, rows_at_once> row{};
  std::array<Real, rows_at_once> weight{};
  for (std::size_t r = 0; r < rows_at_once; ++r) {
    row[r] = rows[std::min(r, rows.size() - 1)];
    if (r < rows.size()) weight[r] = static_cast<Real>(weights[r]);
  }
  // Plain enough for the compiler to vectorise.
  for (std::size_t i = 0; i < sums.size(); ++i) {
    Real sum = weight[0] * row[0][i];
    for (std::size_t r = 1; r < rows_at_once; ++r) sum += weight[r] * row[r][i];
    sums[i] += sum;
  }
}

std::vector<double> weighted_sum(const FeatureSpace& space, const Points& centres, std::span<const double> weights) {
  std::vector<double> sum(space.origin.size());
  for (std::size_t s = 0; s < centres.size(); ++s) {
    const Point x = centres[s];
    for (std::size_t k = 0; k < sum.size(); ++k) sum[k] += weights[s] * (x[k] - space.origin[k]);
  }
  return sum;
}

template class KernelRows<float>;
template class KernelRows<double>;
template void add_rows<float>(std::span<float* const>, std::span<const double>, std::span<double>);
template void add_rows<double>(std::span<double* const>, std::span<const double>, std::span<double>);

}  // namespace svm
