#include "scene/steps/scout.hpp"

namespace scene {

Scout::Scout(const svm::PairProblem& pair, const Stepping& stepping) : run_(pair, stepping) { sample(); }

bool Scout::step(svm::Work& budget) {
  // Samples lie half a per cent apart: finer than a pixel, whether the axis is linear or logarithmic.
  constexpr std::size_t spacing = 200;
  const std::optional<svm::Attempt> next = run_.find_step(budget);
  if (next) {
    run_.take(*next);
    if (run_.steps() > trace_.back().steps + (trace_.back().steps / spacing)) sample();
  } else if (run_.ended() && !ending_) {
    ending_ = run_.snapshot();
    sample();
  }
  return next.has_value();
}

void Scout::sample() {
  const svm::Solution solution = run_.stepper().solution();
  trace_.push_back({.steps = run_.steps(),
                    .kernel_values = run_.stepper().state().kernel_values,
                    .dual = solution.dual,
                    .primal = solution.primal,
                    .violation = solution.violation});
}

}  // namespace scene
