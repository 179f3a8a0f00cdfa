// Which settings the Tune view tries.
#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace scene {

/// What tuning may change in a scene. What its kernel has no use for is zero, so equal models compare equal.
struct Candidate {
  svm::Kernel kernel;
  double cost = 1;

  static Candidate of(svm::Kernel kernel, double cost);
  static Candidate of(const Scene& scene) { return of(scene.kernel, scene.cost); }

  double value(Parameter parameter) const;
  void apply_to(Scene& scene) const;
  bool operator==(const Candidate&) const = default;
};

/// The sizes that kernels see in the training rows, which say where a useful γ lies.
struct DataScale {
  /// The mean of ‖x − mean‖², and of ‖x‖².
  double spread = 1;
  double reach = 1;
};

DataScale scale_of(const svm::Points& x);

struct Plan {
  /// A grid goes C after C, and γ after γ within each. A sweep's are followed by those to compare with.
  std::vector<Candidate> candidates;
  /// The number of γ values in a grid, or of the swept values.
  std::size_t width = 0;

  bool operator==(const Plan&) const = default;
};

/// The ranges follow the data and not the scene's C and γ, so that applying a result does not move them.
Plan plan_for(const Scene& scene, DataScale scale);

}  // namespace scene
