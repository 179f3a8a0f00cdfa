#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace svm {

/// A symmetric positive definite matrix, held as L·Lᵀ.
class Cholesky {
 public:
  /// Row r holds the columns 0 to r.
  using Triangle = std::vector<std::vector<double>>;

  /// Nothing if the matrix is not positive definite.
  static std::optional<Cholesky> of(Triangle matrix);

  /// The x for which matrix · x = right.
  std::vector<double> solve(std::vector<double> right) const;
  /// Strikes out row and column k, in O(n²) where starting again takes O(n³).
  void remove(std::size_t k);

 private:
  Triangle lower_;
};

}  // namespace svm
