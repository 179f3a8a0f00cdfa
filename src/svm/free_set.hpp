// SMO's step, widened from two multipliers to all the free ones.
//
// Once it is settled which points are free, the optimum is the solution of a linear system, yet SMO zigzags towards it
// for thousands of steps when C is large or the kernel is smooth. Solving that system gets there in one move.
#pragma once

#include <vector>

#include "svm/cholesky.hpp"
#include "svm/dual.hpp"

namespace svm {

struct FreePoint {
  std::size_t index = 0;
  const double* row = nullptr;  ///< of the kernel matrix
};

/// Moves the free points to their joint optimum, holding each that meets a bound on the way. The objective never falls.
class FreeSet {
 public:
  FreeSet() = default;
  /// `kernel_noise` is the rounding error in the rows' values.
  FreeSet(std::vector<FreePoint> points, double kernel_noise);

  bool done() const { return points_.size() < 2; }
  /// Does a little more: one row of the linear system, or one move.
  Work proceed(Dual& dual);

  /// About what it costs to get as far as the first move.
  static Work work_to_start(std::size_t free);

 private:
  std::vector<double> next_curvature_row() const;
  void move(Dual& dual, std::vector<double> direction);

  /// The last is the pivot: it absorbs the others' moves, as αᵢ absorbs αⱼ's in a pair.
  std::vector<FreePoint> points_;
  /// Each other point paired with the pivot is one direction, and this is η for all of them at once.
  Cholesky curvature_;
  double ridge_ = 0;
};

}  // namespace svm
