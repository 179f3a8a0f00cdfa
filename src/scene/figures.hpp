// What a student reads off a solution.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "svm/training.hpp"

namespace scene {

enum class Role : std::uint8_t { outside, free, bound };

/// One training point, by its index in the pair.
struct PointFigures {
  double y = 0;
  double alpha = 0;
  double f = 0;
  Role role = Role::outside;

  double functional_margin() const { return y * f; }
  double slack() const { return functional_margin() < 1 ? 1 - functional_margin() : 0; }
  bool misclassified() const { return (f >= 0) != (y > 0); }
};

PointFigures point_figures(const svm::TrainedPair& pair, std::size_t k);

/// The index in the pair of a row of the data.
std::optional<std::size_t> index_in(const svm::PairProblem& pair, std::size_t row);

struct Census {
  std::size_t free = 0;
  std::size_t bound = 0;
  std::size_t misclassified = 0;
  double largest_alpha = 0;
};

Census census_of(const svm::TrainedPair& pair);

/// ‖w‖, which is 0 where f is flat. Nothing for a sigmoid model that has no such length.
std::optional<double> norm_of(const svm::Solution& solution);

/// One support vector's share of f at some place.
struct Term {
  std::size_t row = 0;
  double coefficient = 0;  ///< αy
  double kernel = 0;

  double value() const { return coefficient * kernel; }
};

/// The terms of f at a place, the largest first.
std::vector<Term> terms_at(const svm::TrainedPair& pair, svm::Point place);

}  // namespace scene
