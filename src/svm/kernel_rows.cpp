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

/// ‖x − z‖² = ‖x‖² + ‖z‖² − 2x·z saves a third of the work on many features, but cancels digits when the data is much
/// wider than the kernel.
bool distance_by_products(const FeatureSpace& space) {
  return space.kernel.kind == KernelKind::rbf && space.origin.size() >= many_features &&
         space.kernel.gamma * space.squared_radius < 32;
}

bool uses_products(const FeatureSpace& space) {
  return space.kernel.kind != KernelKind::rbf || distance_by_products(space);
}

/// The innermost loop: for each centre and each point of one panel, the sum of `term` over the features.
template <std::size_t count, typename Real>
[[gnu::always_inline]] inline auto sum_features(const Real* panel, std::span<const std::size_t> offsets,
                                                const Real* centres, auto term) {
  std::array<Lanes<Real>, count * batches_per_panel> sums;
  sums.fill(Lanes<Real>(0));
  for (const std::size_t offset : offsets) {
#pragma clang loop unroll(full)
    for (std::size_t s = 0; s < sums.size(); ++s) {
      const auto x = Lanes<Real>::load_unaligned(panel + offset + (s / count * Lanes<Real>::size));
      sums[s] += term(x, Lanes<Real>(centres[s % count]));
    }
    centres += count;
  }
  return sums;
}

}  // namespace

template <typename Real>
KernelRows<Real>::KernelRows(FeatureSpace space, const Points& points)
    : space_(std::move(space)),
      squared_norms_((points.size() + panel_width<Real> - 1) / panel_width<Real> * panel_width<Real>) {
  constexpr std::size_t width = panel_width<Real>;
  const Point origin = space_.origin;
  panels_.resize(row_size() * origin.size());
  for (std::size_t first = 0; first < points.size(); first += width) {
    // The last point also fills what is left of the last panel.
    std::array<const double*, width> x{};
    for (std::size_t i = 0; i < width; ++i) x[i] = points[std::min(first + i, points.size() - 1)].data();
    Real* panel = panels_.data() + (first * origin.size());
    std::array<Real, width> norms{};
    for (std::size_t k = 0; k < origin.size(); ++k) {
      for (std::size_t i = 0; i < width; ++i) {
        const Real value = panel[(k * width) + i] = static_cast<Real>(x[i][k] - origin[k]);
        norms[i] += value * value;
      }
    }
    std::ranges::copy(norms, &squared_norms_[first]);
  }
}

/// A short block repeats its last centre, so that only two block sizes are compiled. A feature that is zero in every
/// centre adds nothing to a product, and is left out: in images, that is most of them.
template <typename Real>
template <std::size_t count>
void KernelRows<Real>::load_centres(std::span<const Point> centres, Point origin) {
  std::array<const double*, count> z{};
  for (std::size_t r = 0; r < count; ++r) z[r] = centres[std::min(r, centres.size() - 1)].data();
  centres_.resize(count * origin.size());
  offsets_.resize(origin.size());
  const bool zeros_count = !uses_products(space_);
  std::size_t kept = 0;
  for (std::size_t k = 0; k < origin.size(); ++k) {
    bool counts = zeros_count;
    for (std::size_t r = 0; r < count; ++r) {
      centres_[(kept * count) + r] = static_cast<Real>(z[r][k] - origin[k]);
      counts |= z[r][k] != origin[k];
    }
    offsets_[kept] = k * panel_width<Real>;
    kept += counts ? 1 : 0;
  }
  centres_.resize(count * kept);
  offsets_.resize(kept);
}

/// Calls emit(i, values) for each batch of points, where values[r] holds K(centre r, xᵢ), K(centre r, xᵢ₊₁), …
template <typename Real>
template <std::size_t count>
void KernelRows<Real>::sweep(auto emit) const {
  using Batch = Lanes<Real>;
  const auto run = [&](auto term, auto finish) {
    const std::span offsets(offsets_);
    const std::size_t features = space_.origin.size();
    const Real* panels = panels_.data();
    const Real* centres = centres_.data();
    for (std::size_t first = 0, end = row_size(); first < end; first += panel_width<Real>) {
      const auto sums = sum_features<count>(panels + (first * features), offsets, centres, term);
#pragma clang loop unroll(full)
      for (std::size_t batch = 0; batch < batches_per_panel; ++batch) {
        const std::size_t i = first + (batch * Batch::size);
        std::array<Batch, count> values;
#pragma clang loop unroll(full)
        for (std::size_t r = 0; r < count; ++r) values[r] = finish(sums[(batch * count) + r], r, i);
        emit(i, values);
      }
    }
  };
  const auto product = [](Batch x, Batch z) { return x * z; };
  with_formula<Real>(space_.kernel, [&]<typename Formula>(Formula formula) {
    const auto finish = [=](Batch sum, std::size_t, std::size_t) { return formula(sum); };
    if constexpr (!std::is_same_v<Formula, Bell<Real>>) {
      run(product, finish);
    } else if (!distance_by_products(space_)) {
      run([](Batch x, Batch z) { return (x - z) * (x - z); }, finish);
    } else {
      std::array<Real, count> norms{};
      for (std::size_t k = 0; k < centres_.size(); k += count) {
        for (std::size_t r = 0; r < count; ++r) norms[r] += centres_[k + r] * centres_[k + r];
      }
      run(product, [=, others = squared_norms_.data()](Batch sum, std::size_t r, std::size_t i) {
        return formula(Batch::load_unaligned(others + i) + norms[r] - (sum + sum));
      });
    }
  });
}

template <typename Real>
void KernelRows<Real>::compute(std::span<const Point> centres, std::span<Real* const> rows) {
  const auto fill = [&]<std::size_t count> {
    std::array<Real*, count> out{};
    for (std::size_t r = 0; r < count; ++r) out[r] = rows[std::min(r, centres.size() - 1)];
    load_centres<count>(centres, space_.origin);
    sweep<count>([out](std::size_t i, const std::array<Lanes<Real>, count>& values) {
      for (std::size_t r = 0; r < count; ++r) values[r].store_unaligned(out[r] + i);
    });
  };
  if (centres.size() == 1) {
    fill.template operator()<1>();
  } else {
    fill.template operator()<rows_at_once>();
  }
}

template <typename Real>
void KernelRows<Real>::add_terms(const Points& centres, std::span<const double> weights, std::span<double> sums) {
  scratch_.resize(row_size());
  Real* total = scratch_.data();
  const auto add_block = [&](std::span<const Point> block, std::span<const double> factors, Point origin) {
    std::array<Lanes<Real>, rows_at_once> factor;
    for (std::size_t r = 0; r < rows_at_once; ++r) factor[r] = r < block.size() ? static_cast<Real>(factors[r]) : 0;
    load_centres<rows_at_once>(block, origin);
    sweep<rows_at_once>([=](std::size_t i, const std::array<Lanes<Real>, rows_at_once>& values) {
      Lanes<Real> sum = factor[0] * values[0];
      for (std::size_t r = 1; r < rows_at_once; ++r) sum += factor[r] * values[r];
      sum.store_unaligned(total + i);
    });
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += total[i];
  };
  if (space_.kernel.kind == KernelKind::linear) {
    const std::vector<double> w = weighted_sum(space_, centres, weights);
    add_block(std::array{Point(w)}, std::array{1.0}, std::vector<double>(w.size()));
    return;
  }
  for_each_block(centres, [&](std::size_t first, std::span<const Point> block) {
    add_block(block, weights.subspan(first), space_.origin);
  });
}

template <typename Real>
double KernelRows<Real>::rounding_error(const FeatureSpace& space) {
  const Kernel& kernel = space.kernel;
  const double argument = kernel.gamma * space.squared_radius;
  // The roundings in the sum over the features. Where the values are alike, as in a bitmap, they do not cancel.
  const double summing = static_cast<double>(space.origin.size()) / 8;
  // How far the formula magnifies them, and the rounding of the coordinates.
  double growth = summing;
  if (kernel.kind == KernelKind::polynomial) {
    growth = kernel.degree * std::max(1.0, summing);
  } else if (kernel.kind == KernelKind::sigmoid || distance_by_products(space)) {
    growth = argument * std::max(1.0, summing);
  } else if (kernel.kind == KernelKind::rbf && std::is_same_v<Real, float>) {
    growth += std::sqrt(argument) / 2;
  }
  return std::numeric_limits<Real>::epsilon() * (2 + growth) * space.largest_value();
}

template <typename Real>
void add_rows(std::span<const Real* const> rows, std::span<const double> weights, std::span<double> sums) {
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
template void add_rows<float>(std::span<const float* const>, std::span<const double>, std::span<double>);
template void add_rows<double>(std::span<const double* const>, std::span<const double>, std::span<double>);

}  // namespace svm
