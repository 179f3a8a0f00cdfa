#pragma once

#include "scene/scene.hpp"
#include "ui/kit/box.hpp"

namespace ui {

/// The box [0, C]² with the constraint line, and the objective's parabola along that line, as far as `phase` has got.
void draw_step_diagrams(const Box& box, const svm::Step& step, scene::Phase phase);

}  // namespace ui
