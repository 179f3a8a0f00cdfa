#pragma once

#include <cstddef>
#include <vector>

namespace svm {

/// A symmetric positive definite matrix, held as L·Lᵀ.
class Cholesky {
 public:
  std::size_t size() const { return lower_.size(); }
  /// Adds a row, given up to the diagonal, and its column. False if the matrix would not be positive definite.
  bool append(std::vector<double> row);

  /// The x for which matrix · x = right.
  std::vector<double> solve(std::vector<double> right) const;
  /// Strikes out row and column k, in O(n²) where starting again takes O(n³).
  void remove(std::size_t k);

 private:
  /// Row r holds the columns 0 to r.
  std::vector<std::vector<double>> lower_;
};

}  // namespace svm
