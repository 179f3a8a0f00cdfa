#pragma once

#include "scene/tuning/study.hpp"
#include "ui/kit/box.hpp"

namespace ui {

/// The cross-validation error of each C and γ of a grid. Returns the trial that was clicked.
std::optional<std::size_t> heat_map(Box box, const scene::Study& study, const scene::Candidate& current);

}  // namespace ui
