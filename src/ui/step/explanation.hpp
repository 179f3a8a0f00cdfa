// One step in words and numbers. All of it is read from the solver's own record of that step.
#pragma once

#include "scene/steps/timeline.hpp"

namespace ui {

/// The five phases, with formulas filled in up to `phase`. A click on one goes there.
void explain_step(const scene::Moment& moment, const svm::Attempt& attempt, scene::Phase& phase);

/// Why those pairs were not taken.
void explain_passed_over(const std::string& id, const scene::PassedOver& passed, const svm::PairProblem& pair);

std::string refusal_sentence(const svm::Attempt& attempt, const svm::PairProblem& pair);

}  // namespace ui
