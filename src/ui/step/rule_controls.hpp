#pragma once

#include "scene/scene.hpp"

namespace ui {

std::string rule_title(svm::Rule rule);

/// The seed, if a rule in play draws at random, and the tolerance.
void run_settings(scene::Stepping& stepping, bool uses_seed);

/// The menu of rules, and what the chosen one does.
void rule_section(scene::Stepping& stepping);

/// Says how a run ended. If that was short of the optimum, offers to finish it, and returns whether to.
bool ending_verdict(const svm::Solution& reached, const svm::Solution& optimum, bool can_finish);

}  // namespace ui
