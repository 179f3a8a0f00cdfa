#pragma once

#include "ui/plot/plot.hpp"

namespace ui {

/// Opening a file, the test set, standardising and, where there is a choice, the features.
void data_section(scene::Scene& scene);

/// Chooses the two classes on show, if there are more than two.
void pair_menu(Frame& frame);

}  // namespace ui
