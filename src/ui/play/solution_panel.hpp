// The read-outs of a solution. The views share them.
#pragma once

#include "ui/plot/plot.hpp"

namespace ui {

/// 2/‖w‖ for the eye, whatever w is.
std::string margin_text(const svm::Solution& solution);

/// Says what keeps the scene from being solved, if anything does.
bool obstacle_section(const Frame& frame);
void figures_section(const svm::TrainedPair& pair);
/// Both objectives, and whether KKT holds.
void optimum_section(const Frame& frame, const svm::TrainedPair& pair);
/// f at the selected place, as its sum of terms.
void selection_section(const Plot& plot, const svm::TrainedPair& pair);

}  // namespace ui
