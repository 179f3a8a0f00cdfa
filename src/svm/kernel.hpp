#pragma once

#include <cstdint>
#include <vector>

#include "svm/points.hpp"

namespace svm {

enum class KernelKind : std::uint8_t {
  linear,      ///< x·z
  rbf,         ///< exp(−γ‖x − z‖²)
  polynomial,  ///< (γ x·z + coef0)^degree
  sigmoid,     ///< tanh(γ x·z + coef0)
};

struct Kernel {
  KernelKind kind = KernelKind::rbf;
  double gamma = 1;
  int degree = 3;
  double coef0 = 0;

  /// K(x, z). For many values at once, see KernelRows.
  double operator()(Point x, Point z) const;
  bool operator==(const Kernel&) const = default;
};

double dot(Point x, Point z);

/// A kernel, and the place from which coordinates are measured.
///
/// Because Σ αᵢyᵢ = 0, moving all points together changes only b for the linear kernel, and nothing for RBF. Data far
/// from zero would lose its digits in x·z, so those two measure from near the data. The other kernels cannot.
struct FeatureSpace {
  Kernel kernel;
  std::vector<double> origin;
  /// The largest ‖x − origin‖² in the data.
  double squared_radius = 0;

  FeatureSpace() = default;
  FeatureSpace(const Kernel& kernel, const Points& points);

  /// Makes the radius cover these points too.
  void widen_to(const Points& points);

  /// x − origin.
  std::vector<double> shifted(Point x) const;
  /// K(x, x), measured from the origin.
  double self_value(Point x) const;
  /// No |K(x, z)| in the data exceeds this.
  double largest_value() const;
};

}  // namespace svm
