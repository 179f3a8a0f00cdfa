// The two things that the 3D view can show. Each returns where it drew each training point.
#pragma once

#include "svm/field.hpp"
#include "ui/step/space.hpp"

namespace ui {

/// The points on their way, by `rise` from 0 to 1, into (x₁², √2·x₁x₂, x₂²), and there the model's flat plane.
std::vector<ImVec2> draw_feature_space(Space& space, const svm::TrainedPair& pair, double rise,
                                       std::optional<std::size_t> selected);

/// The surface f(x), cut at 0 and ±1. A selected RBF support vector also shows its own bump.
std::vector<ImVec2> draw_surface(Space& space, const svm::TrainedPair& pair, const svm::Field& field,
                                 std::optional<std::size_t> selected);

}  // namespace ui
