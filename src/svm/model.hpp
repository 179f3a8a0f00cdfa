#pragma once

#include <span>
#include <vector>

#include "svm/problem.hpp"

namespace svm {

/// The decision function f(x) = Σ αᵢyᵢ K(xᵢ, x) + b.
struct Model {
  FeatureSpace space;
  Indices support_rows;              ///< the training rows with α > 0
  Points support;                    ///< their points
  std::vector<double> coefficients;  ///< their αy
  double shifted_bias = 0;           ///< b for coordinates measured from the space's origin

  Model() = default;
  Model(const Problem& problem, std::span<const double> alphas, double shifted_bias);

  double b() const;
  /// Σ αᵢyᵢxᵢ, which is the boundary's normal for the linear kernel only.
  std::vector<double> w() const;
  std::vector<double> decision(const Points& points) const;
  double decision(Point point) const;
  /// With the kernel values taken in that precision.
  template <typename Real>
  std::vector<double> decision_in(const Points& points) const;
};

}  // namespace svm
