#pragma once

#include "scene/scene.hpp"

namespace scene {

/// What a scene asks the solver: the training rows, with the chosen features, standardised if the scene says so.
/// `prepared(scene)` has the same rows in the user's units, and the test rows.
struct Task {
  svm::Samples samples;
  svm::Settings settings;
};

/// A preview is for the middle of a drag, where a large scene may trade its last digits for speed.
enum class Care : std::uint8_t { preview, full };

Task task_of(const Scene& scene, Care care = Care::full);

/// Whether two scenes have the same task, without preparing it.
bool same_task(const Scene& first, const Scene& second);

}  // namespace scene
