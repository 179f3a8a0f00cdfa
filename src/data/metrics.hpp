#pragma once

#include <optional>
#include <span>
#include <vector>

#include "svm/points.hpp"

namespace data {

/// counts[actual][predicted].
std::vector<svm::Indices> confusion_matrix(const svm::Indices& actual, const svm::Indices& predicted,
                                           std::size_t classes);

std::size_t count_errors(const svm::Indices& actual, const svm::Indices& predicted);
/// From 0 to 1, and 0 of no rows.
double error_rate(const svm::Indices& actual, const svm::Indices& predicted);

struct RocPoint {
  double false_positive_rate = 0;
  double true_positive_rate = 0;
  /// The rates are those of calling f ≥ threshold positive.
  double threshold = 0;
};

struct Roc {
  /// From (0, 0) to (1, 1). Equal scores make one diagonal step.
  std::vector<RocPoint> points;
  /// The chance that a positive row scores above a negative one, a tie counting half.
  double area = 0;
};

/// Class `positive` against all others. Nothing unless both occur.
std::optional<Roc> roc_curve(const svm::Indices& actual, std::span<const double> scores, std::size_t positive);

}  // namespace data
