#pragma once

#include <span>

#include "ui/plot/plot.hpp"

namespace ui {

/// A bar for each multiplier, on the panel's next rows. A click selects its point. `marked` indices stand out.
void alpha_bars(const svm::TrainedPair& pair, Selection& selection, std::span<const std::size_t> marked = {});

}  // namespace ui
