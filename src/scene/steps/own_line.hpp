#pragma once

#include <array>

#include "scene/scene.hpp"

namespace scene {

/// f(x) = w·x + b, judged on some training points.
struct LineScore {
  std::array<double, 2> w{};
  double b = 0;
  /// The least y·f(x), and that divided by ‖w‖.
  double functional_margin = 0;
  double geometric_margin = 0;
  std::size_t misclassified = 0;
  /// Σ ξ.
  double hinge_loss = 0;
  /// ½‖w‖² + Σ Cξ.
  double objective = 0;

  double f(svm::Point x) const { return svm::dot(w, x) + b; }
  svm::Model model() const;
};

LineScore score_line(const svm::Problem& problem, std::array<double, 2> w, double b);

/// Of its two sides, the one with more +1 points becomes the positive side.
LineScore score_line(const svm::Problem& problem, const OwnLine& line);

/// A line to start from: across the data, and on purpose not the best.
OwnLine first_line(const svm::Problem& problem);

}  // namespace scene
