#pragma once

#include "ui/plot/plot.hpp"

namespace ui {

/// Grid lines, ticks and titles, in the user's units. The strip has f along it, and a lane for each class of `pair`.
void draw_axes(const Plot& plot, const scene::SharedPair& pair);

}  // namespace ui
