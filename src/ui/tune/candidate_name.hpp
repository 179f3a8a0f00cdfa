#pragma once

#include <string>

#include "scene/tuning/plan.hpp"

namespace ui {

/// Such as "RBF, C = 10, γ = 0.3".
std::string candidate_name(const scene::Candidate& candidate);

}  // namespace ui
