#include "scene/steps/timeline.hpp"

#include <algorithm>
#include <utility>

namespace scene {
namespace {

constexpr std::size_t checkpoint_bytes = std::size_t{48} << 20;
constexpr std::size_t bytes_per_point = 56;

std::size_t steps_of(const Run::State& state) { return static_cast<std::size_t>(state.stepper.steps); }

}  // namespace

Timeline::Timeline(const svm::PairProblem& pair, const Stepping& stepping)
    : scout_(pair, stepping),
      cursor_(pair, stepping),
      checkpoints_{cursor_.state()},
      most_checkpoints_(std::clamp<std::size_t>(checkpoint_bytes / (bytes_per_point * pair.rows.size()), 16, 1024)) {
  moment_.before = moment_.after = cursor_.snapshot();
}

bool Timeline::work(std::size_t wanted, svm::Work budget) {
  while (budget > 0) {
    const std::size_t known = scout_.run().steps();
    const std::size_t index = scout_.ending() && known > 0 ? std::min(wanted, known - 1) : wanted;
    if (index < known && (!moment_.attempt || moment_.index != index)) {
      seek(index, budget);
    } else if (!scout_.ending()) {
      scout_ahead(budget);
    } else {
      return false;
    }
  }
  return true;
}

const Snapshot& Timeline::after() const {
  const std::optional<Snapshot>& ending = scout_.ending();
  return ending && moment_.index + 1 >= scout_.run().steps() ? *ending : moment_.after;
}

/// States are saved by work done and not by steps, since a rule may try thousands of pairs for one step.
void Timeline::scout_ahead(svm::Work& budget) {
  const svm::Work before = budget;
  const bool stepped = scout_.step(budget);
  since_checkpoint_ += before - budget;
  if (!stepped || since_checkpoint_ < checkpoint_spacing_) return;
  since_checkpoint_ = 0;
  checkpoints_.push_back(scout_.run().state());
  if (checkpoints_.size() < most_checkpoints_) return;
  for (std::size_t k = 2; k < checkpoints_.size(); k += 2) checkpoints_[k / 2] = std::move(checkpoints_[k]);
  checkpoints_.resize((checkpoints_.size() + 1) / 2);
  checkpoint_spacing_ *= 2;
}

void Timeline::seek(std::size_t index, svm::Work& budget) {
  const Run::State& nearest = *std::prev(std::ranges::upper_bound(checkpoints_, index, {}, steps_of));
  if (cursor_.steps() > index || cursor_.steps() < steps_of(nearest)) cursor_.restore(nearest);
  while (const std::optional<svm::Attempt> next = cursor_.find_step(budget)) {
    if (cursor_.steps() < index) {
      cursor_.take(*next);
      continue;
    }
    const svm::Stepper& stepper = cursor_.stepper();
    const bool compare = next->reason == svm::Reason::by_hand && stepper.problem().size() <= most_points_by_hand;
    moment_ = {.index = index,
               .passed_over = cursor_.passed_over(),
               .attempt = next,
               .before = cursor_.snapshot(),
               .after = {},
               .best_possible = compare ? best_step(stepper.problem(), stepper.state().dual) : std::nullopt};
    cursor_.take(*next);
    moment_.after = cursor_.snapshot();
    return;
  }
}

std::optional<svm::Step> best_step(const svm::Problem& problem, const svm::Dual& dual) {
  const std::vector<double> diagonal = svm::kernel_diagonal(problem.space, problem.x);
  svm::KernelCache<double> cache(problem.space, problem.x, 0);
  std::optional<svm::Step> best;
  for (std::size_t i = 0; i < dual.size(); ++i) {
    const double* row = cache.row(i);
    for (std::size_t j = i + 1; j < dual.size(); ++j) {
      const svm::Step step =
          svm::plan_step(dual.multiplier(i), dual.multiplier(j), {.ii = diagonal[i], .jj = diagonal[j], .ij = row[j]});
      if (step.gain() > (best ? best->gain() : 0)) best = step;
    }
  }
  return best;
}

}  // namespace scene
