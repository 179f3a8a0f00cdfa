// The kernel trick in reverse, for RBF in the plane.
//
// A bump is the overlap of two narrower ones: exp(−γ(x − z)²) = √(4γ/π) ∫ exp(−2γ(x − t)²) exp(−2γ(z − t)²) dt, and a
// sum over evenly spaced t gives that integral to the last digit. So the narrow bumps at the nodes of a lattice are
// features φ with K(x, z) = φ(x)·φ(z), and any number of terms collapse into one vector w = Σ αy φ(z), as for the
// linear kernel.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "svm/bumps.hpp"
#include "svm/kernel_rows.hpp"

namespace svm {

template <typename Real>
class Lattice {
 public:
  /// For points and centres that all lie among `reach`. Nothing for another kernel, or one too narrow to gain.
  static std::optional<Lattice> around(const Kernel& kernel, const Points& reach);

  Lattice(double gamma, const Grid& nodes) : gamma_(gamma), nodes_(nodes) {}

  const Grid& nodes() const { return nodes_; }

  /// φ of some points, as its two factors.
  struct Features {
    KernelRows<Real> across;
    std::vector<Real> upward;  ///< row after row of the lattice, point after point
  };
  Features features_of(const Points& points) const;

  /// w = Σₛ weights[s] · φ(centres[s]), with a point for each row of the lattice.
  Points collapse(const Points& centres, std::span<const double> weights) const;
  /// Adds w·φ(xᵢ) to each sums[i].
  static void add_products(const Points& w, Features& features, std::span<double> sums);

 private:
  double gamma_;
  Grid nodes_;
};

}  // namespace svm
