// The controls that set a scene up. The views share them.
#pragma once

#include "ui/plot/plot.hpp"

namespace ui {

void points_section(Frame& frame, Plot& plot);
void examples_section(Frame& frame, Plot& plot);
void kernel_section(scene::Scene& scene);

/// The last two, and the data section.
void model_and_data_sections(Frame& frame, Plot& plot);

}  // namespace ui
