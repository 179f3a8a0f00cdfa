#include "ui/step/lens.hpp"

namespace ui {
namespace {

bool same_problem(const svm::PairProblem& first, const svm::PairProblem& second) {
  const svm::Problem& a = first.problem;
  const svm::Problem& b = second.problem;
  return first.classes == second.classes && first.rows == second.rows && a.space.kernel == b.space.kernel &&
         a.y == b.y && a.upper == b.upper && a.x == b.x;
}

}  // namespace

bool RunKey::holds(const scene::SharedPair& optimum, const scene::Stepping& stepping) const {
  return optimum_ && (optimum_ == optimum || same_problem(*optimum_, *optimum)) && stepping == stepping_;
}

bool RunKey::renew(const scene::SharedPair& optimum, const scene::Stepping& stepping) {
  const bool differs = !holds(optimum, stepping);
  optimum_ = optimum;
  stepping_ = stepping;
  return differs;
}

void TrueBoundary::draw(Frame& frame) const {
  frame.picture.fields.push_back({.field = job_.field(), .style = {.boundary = theme().good, .ghost = true}});
}

}  // namespace ui
