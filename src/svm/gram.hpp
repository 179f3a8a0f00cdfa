#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "svm/problem.hpp"
#include "svm/term_adder.hpp"

namespace svm {

enum class Precision : std::uint8_t { single, twice };

/// The kernel matrix of the training points, in the two ways that the solver reads it.
class Gram {
 public:
  /// `problem` must outlive the result.
  static std::unique_ptr<Gram> of(const Problem& problem, Precision precision, std::size_t cache_bytes);
  virtual ~Gram() = default;

  /// Whether a point's kernel values are computed once and kept, or anew for each use.
  virtual bool keeps_rows() const = 0;
  /// Sets the working set that `fill_row` speaks of, the points most likely to be asked for first.
  virtual void focus(const Indices& members) = 0;
  /// row[k] = K(members[member], members[k]).
  virtual Work fill_row(std::size_t member, std::span<double> row) = 0;
  /// Adds a slice of the terms to every point's sum, and removes those from `terms`.
  virtual Work add_some(Terms& terms, std::span<double> sums) = 0;
};

/// About the rounding error of a kernel value in that precision.
double kernel_noise(const FeatureSpace& space, Precision precision);

/// Whether the data and its kernel values lie well within the range of single precision.
bool fits_single(const FeatureSpace& space);

}  // namespace svm
