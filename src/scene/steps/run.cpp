#include "scene/steps/run.hpp"

#include <utility>

namespace scene {

Run::Run(const svm::PairProblem& pair, Stepping stepping)
    : pair_(pair),
      stepping_(std::move(stepping)),
      stepper_(pair.problem,
               {.tolerance = stepping_.tolerance, .max_steps = most_steps, .cache_bytes = std::size_t{16} << 20},
               stepping_.by_hand ? svm::Rule::second_order : stepping_.rule, stepping_.seed) {}

std::optional<svm::Attempt> Run::attempt() {
  while (stepping_.by_hand && picks_used_ < stepping_.picks.size()) {
    const auto [i, j] = stepping_.picks[picks_used_++];
    if (std::max(i, j) < pair_.rows.size()) return stepper_.plan({.i = i, .j = j});
  }
  const std::optional<svm::Attempt> next = stepper_.attempt();
  // After the last pick, the rule is asked only whether anything is left to do.
  const bool left_undone = stepping_.by_hand ? next.has_value() : stepper_.state().status == svm::Status::stalled;
  if (!left_undone || handed_over_at_) return next;
  if (!stepping_.finish) return std::nullopt;
  svm::Stepper::State state = stepper_.state();
  handed_over_at_ = state.steps;
  state.rule = svm::make_rule(svm::Rule::second_order, 0);
  state.status = svm::Status::running;
  stepper_.restore(std::move(state));
  return stepper_.attempt();
}

std::optional<svm::Attempt> Run::find_step(svm::Work& budget) {
  constexpr std::size_t kept = 3;
  while (budget > 0 && !ended_) {
    const std::optional<svm::Attempt> next = attempt();
    ended_ = !next;
    if (!next) break;
    budget -= stepper_.work_of(*next);
    if (next->refusal == svm::Refusal::none) return next;
    if (passed_over_.count++ >= kept) passed_over_.latest.erase(passed_over_.latest.begin());
    passed_over_.latest.push_back(*next);
  }
  return std::nullopt;
}

void Run::take(const svm::Attempt& attempt) {
  stepper_.apply(attempt);
  passed_over_ = {};
}

Snapshot Run::snapshot() const {
  Snapshot snapshot{.pair = std::make_shared<const svm::TrainedPair>(pair_, stepper_.solution()), .violators = {}};
  const double bias = snapshot.pair->solution.model.shifted_bias;
  for (std::size_t k = 0; k < pair_.rows.size(); ++k) {
    if (svm::violates_kkt(stepper_.state().dual, k, bias, stepping_.tolerance)) snapshot.violators.push_back(k);
  }
  return snapshot;
}

void Run::restore(State state) {
  stepper_.restore(std::move(state.stepper));
  picks_used_ = state.picks_used;
  handed_over_at_ = state.handed_over_at;
  ended_ = state.ended;
  passed_over_ = {};
}

}  // namespace scene
