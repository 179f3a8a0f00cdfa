#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "svm/problem.hpp"

namespace svm {

enum class Precision : std::uint8_t { single, twice };

/// The kernel matrix of the training points, in the two ways that the solver reads it.
class Gram {
 public:
  /// `problem` must outlive the result.
  static std::unique_ptr<Gram> of(const Problem& problem, Precision precision, std::size_t cache_bytes);
  virtual ~Gram() = default;

  /// Sets the working set that `fill_row` speaks of, the points most likely to be asked for first.
  virtual void focus(const Indices& members) = 0;
  /// row[k] = K(members[member], members[k]).
  virtual Work fill_row(std::size_t member, std::span<double> row) = 0;
  /// Adds Σₛ weights[s] · K(points[s], i) to each sums[i].
  virtual Work add_terms(std::span<const std::size_t> points, std::span<const double> weights,
                         std::span<double> sums) = 0;

  /// The rounding error in the values of `fill_row`, and in those of `add_terms`.
  virtual double row_noise() const = 0;
  virtual double term_noise() const = 0;
};

/// About the rounding error of a kernel value in that precision.
double kernel_noise(const FeatureSpace& space, Precision precision);

}  // namespace svm
