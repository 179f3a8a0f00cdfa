// The one feature space small enough to look at: that of K(x, z) = (γ x·z)².
#pragma once

#include <array>
#include <numbers>

#include "svm/model.hpp"

namespace scene {

using Triple = std::array<double, 3>;

constexpr svm::Kernel square_kernel{.kind = svm::KernelKind::polynomial, .gamma = 1, .degree = 2, .coef0 = 0};

inline bool lifts_to_three(const svm::Kernel& kernel) {
  return kernel.kind == square_kernel.kind && kernel.degree == 2 && kernel.coef0 == 0;
}

/// φ(x), for which φ(x)·φ(z) = (x·z)².
inline Triple lifted(svm::Point x) { return {x[0] * x[0], std::numbers::sqrt2 * x[0] * x[1], x[1] * x[1]}; }

/// The w for which f(x) = w·φ(x) + b.
inline Triple lifted_normal(const svm::Model& model) {
  const double gamma = model.space.kernel.gamma;
  Triple w{};
  for (std::size_t s = 0; s < model.support.size(); ++s) {
    const Triple point = lifted(model.support[s]);
    for (std::size_t axis = 0; axis < 3; ++axis) w[axis] += gamma * gamma * model.coefficients[s] * point[axis];
  }
  return w;
}

}  // namespace scene
