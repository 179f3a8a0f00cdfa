// Each kernel's formula, written once for a batch of SIMD lanes of either precision.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>
#include <xsimd/xsimd.hpp>

#include "svm/kernel.hpp"

namespace svm {

template <typename Real>
using Lanes = xsimd::batch<Real>;

/// 2^t for t ≤ 0: a power of two, built from its bits, times a Taylor series for the fraction that remains.
/// It skips the special cases of a general exp, which would double the cost of an RBF row.
template <typename Real>
[[gnu::always_inline]] inline Lanes<Real> power_of_two(Lanes<Real> t) {
  constexpr bool single = std::is_same_v<Real, float>;
  using Bits = std::conditional_t<single, std::uint32_t, std::uint64_t>;
  constexpr int fraction_bits = std::numeric_limits<Real>::digits - 1;
  constexpr auto series = [] {
    std::array<Real, single ? 7 : 13> terms{};
    double term = 1;
    for (std::size_t k = 0; k < terms.size(); ++k) {
      terms[k] = static_cast<Real>(term);
      term *= std::numbers::ln2 / static_cast<double>(k + 1);
    }
    return terms;
  }();

  // Adding 1.5 × 2^fraction_bits rounds t to an integer, which lands in the lowest bits.
  const Lanes<Real> rounder(static_cast<Real>(Bits{3} << (fraction_bits - 1)));
  const Lanes<Real> rounded = t + rounder;
  const Lanes<Real> fraction = t - (rounded - rounder);
  // Horner's rule, two terms at a time: the pairs need not wait for each other.
  const Lanes<Real> square = fraction * fraction;
  Lanes<Real> sum(series.back());
  for (std::size_t k = series.size() - 1; k > 0; k -= 2) {
    sum = (sum * square) + ((fraction * series[k - 1]) + series[k - 2]);
  }
  const auto bits = xsimd::bitwise_cast<Bits>(sum) + (xsimd::bitwise_cast<Bits>(rounded) << fraction_bits);

  // Stop well above the denormal numbers, which many processors handle slowly.
  const Lanes<Real> lowest(static_cast<Real>(std::numeric_limits<Real>::min_exponent + 40));
  return xsimd::bitwise_cast<Real>(bits) & xsimd::bitwise_cast(t > lowest);
}

/// Long, and so kept out of the unrolled loops.
template <typename Real>
[[gnu::noinline]] Lanes<Real> tanh_of(Lanes<Real> t) {
  return xsimd::tanh(t);
}

/// The RBF kernel, as a function of ‖x − z‖².
template <typename Real>
struct Bell {
  Lanes<Real> rate;

  [[gnu::always_inline]] Lanes<Real> operator()(Lanes<Real> squared_distance) const {
    return power_of_two<Real>(rate * squared_distance);
  }
};

/// Calls `use` with the function that turns x·z (for RBF, ‖x − z‖²) into K(x, z).
/// The kind is thus chosen once, outside the caller's loop.
template <typename Real, typename Use>
auto with_formula(const Kernel& kernel, Use use) {
  const Lanes<Real> gamma(static_cast<Real>(kernel.gamma));
  const Lanes<Real> coef0(static_cast<Real>(kernel.coef0));
  switch (kernel.kind) {
    case KernelKind::rbf: return use(Bell<Real>{static_cast<Real>(-kernel.gamma * std::numbers::log2e)});
    case KernelKind::polynomial:
      return use([=, degree = kernel.degree](Lanes<Real> product) {
        const Lanes<Real> base = (gamma * product) + coef0;
        Lanes<Real> power(1);
#pragma clang loop unroll(disable)
        for (int k = 0; k < degree; ++k) power *= base;
        return power;
      });
    case KernelKind::sigmoid: return use([=](Lanes<Real> product) { return tanh_of((gamma * product) + coef0); });
    case KernelKind::linear: break;
  }
  return use([](Lanes<Real> product) { return product; });
}

}  // namespace svm
