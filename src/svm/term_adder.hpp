#pragma once

#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "svm/lattice.hpp"
#include "svm/problem.hpp"

namespace svm {

/// Terms c·K(xₛ, ·) that have yet to be added to some sums.
struct Terms {
  Indices points;
  std::vector<double> weights;

  std::size_t size() const { return points.size(); }
  bool empty() const { return points.empty(); }
  /// Removes and returns the last `count`.
  Terms take(std::size_t count);
  /// The same for as many as can be added before it is time to offer a pause: whole blocks of rows, at least one.
  Terms take_slice(Work each);
};

/// How much more a kernel value costs than in single precision.
template <typename Real>
constexpr Work slowdown() {
  return std::is_same_v<Real, float> ? 1 : 2;
}

/// Adds terms to a sum at each of some points: one by one, or collapsed into one where that is faster.
template <typename Real>
class TermAdder {
 public:
  /// `problem` must outlive it, and `points` be among its own.
  TermAdder(const Problem& problem, Points points);

  /// Does a slice of the work, and removes from `terms` those that are done. Call it until none are left.
  Work add_some(Terms& terms, std::span<double> sums);

 private:
  Work add_by_rows(Terms& terms, std::span<double> sums);
  Work add_by_lattice(const Lattice<Real>& lattice, Terms& terms, std::span<double> sums);

  const Problem& problem_;
  Points points_;
  KernelRows<Real> rows_;

  std::optional<Lattice<Real>> lattice_;
  /// What the lattice would have saved so far, less what its features cost. It is used once that is positive.
  Work regret_ = 0;
  /// The features of the points, part by part.
  std::vector<typename Lattice<Real>::Features> parts_;
  /// The collapsed terms, and the part that they reach next.
  Points w_;
  std::size_t next_part_ = 0;
};

}  // namespace svm
