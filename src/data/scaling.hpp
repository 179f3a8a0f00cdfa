#pragma once

#include <vector>

#include "svm/points.hpp"

namespace data {

/// Standardising: each feature becomes (x − mean) / deviation.
struct Scaling {
  std::vector<double> mean;
  /// Of the population, as in scikit-learn. 1 for a constant feature.
  std::vector<double> deviation;

  svm::Points apply(const svm::Points& points) const;
  bool operator==(const Scaling&) const = default;
};

/// Give it the training rows only: test rows must not shape the model.
Scaling fit_scaling(const svm::Points& training);

/// Whether one feature spreads over ten times as far as another, and so would drown it in the kernel.
bool differ_in_scale(const svm::Points& points);

}  // namespace data
