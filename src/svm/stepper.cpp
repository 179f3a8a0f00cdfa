#include "svm/stepper.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace svm {

Stepper::Stepper(Problem problem, const Options& options, Rule rule, std::uint64_t seed)
    : problem_(std::move(problem)),
      options_(options),
      stopping_(problem_, options),
      cache_(problem_.space, problem_.x, options.cache_bytes),
      diagonal_(kernel_diagonal(problem_.space, problem_.x)),
      state_{.dual = Dual(problem_), .rule = make_rule(rule, seed)} {}

std::optional<Attempt> Stepper::attempt() {
  if (state_.status != Status::running) return std::nullopt;
  const RuleInput input{.dual = state_.dual,
                        .bias = state_.shifted_bias,
                        .tolerance = options_.tolerance,
                        .goal = stopping_.goal(state_.dual),
                        .second_order_partner = [this](std::size_t i) {
                          return state_.dual.second_order_partner(i, cache_.row(i), diagonal_);
                        }};
  const std::optional<Choice> choice = std::visit([&](auto& rule) { return rule.choose(input); }, state_.rule);
  if (!choice || state_.steps >= options_.max_steps) {
    conclude();
    return std::nullopt;
  }
  Attempt attempt = plan(*choice);
  attempt.refusal = std::visit([&](auto& rule) { return rule.judge(attempt.step); }, state_.rule);
  state_.kernel_values += 3;
  return attempt;
}

Attempt Stepper::plan(const Choice& choice) const {
  const FeatureSpace& space = problem_.space;
  const auto with_bias = [this](std::size_t k) {
    Multiplier point = state_.dual.multiplier(k);
    point.error += state_.shifted_bias;
    return point;
  };
  const std::vector<double> x_i = space.shifted(problem_.x[choice.i]);
  const std::vector<double> x_j = space.shifted(problem_.x[choice.j]);
  const PairKernel k{.ii = diagonal_[choice.i], .jj = diagonal_[choice.j], .ij = space.kernel(x_i, x_j)};
  const Step step = plan_step(with_bias(choice.i), with_bias(choice.j), k);

  const double b1 = state_.shifted_bias - step.i.error - (step.change_i() * k.ii) - (step.change_j() * k.ij);
  const double b2 = state_.shifted_bias - step.j.error - (step.change_i() * k.ij) - (step.change_j() * k.jj);
  // b differs from the shifted bias by w·origin.
  double offset = state_.b - state_.shifted_bias;
  if (space.kernel.kind == KernelKind::linear) {
    offset -= (step.change_i() * dot(x_i, space.origin)) + (step.change_j() * dot(x_j, space.origin));
  }
  Attempt attempt{.reason = choice.reason,
                  .refusal = judge_by_movement(step),
                  .step = step,
                  .old_b = state_.b,
                  .b1 = b1 + offset,
                  .b2 = b2 + offset,
                  .shifted_bias = std::midpoint(b1, b2)};
  if (attempt.j_ends_free()) attempt.shifted_bias = b2;
  if (attempt.i_ends_free()) attempt.shifted_bias = b1;
  attempt.b = attempt.shifted_bias + offset;
  return attempt;
}

void Stepper::apply(const Attempt& attempt) {
  if (attempt.refusal != Refusal::none) return;
  const auto rows = cache_.rows(std::array{attempt.step.i.index, attempt.step.j.index});
  state_.dual.apply(attempt.step, rows[0], rows[1]);
  state_.b = attempt.b;
  state_.shifted_bias = attempt.shifted_bias;
  state_.objective += attempt.step.gain();
  state_.kernel_values += 2 * static_cast<std::int64_t>(problem_.size());
  ++state_.steps;
}

std::optional<Attempt> Stepper::step() {
  std::optional<Attempt> next = attempt();
  while (next && next->refusal != Refusal::none) next = attempt();
  if (next) apply(*next);
  return next;
}

Status Stepper::run(Work budget) {
  while (budget > 0) {
    const std::optional<Attempt> next = attempt();
    if (!next) break;
    apply(*next);
    budget -= work_of(*next);
  }
  return state_.status;
}

Work Stepper::work_of(const Attempt& attempt) const {
  const Work planning = 1000 + (8 * static_cast<Work>(problem_.size())) + (10 * kernel_work(problem_, 1));
  return planning + (attempt.refusal == Refusal::none ? 2 * kernel_work(problem_, problem_.size()) : 0);
}

/// The error cache has been through many updates, so the verdict rests on errors computed afresh.
void Stepper::conclude() {
  Dual fresh(problem_);
  for (std::size_t i = 0; i < problem_.size(); ++i) {
    const double alpha = state_.dual.alphas()[i];
    if (alpha == 0) continue;
    fresh.set_alpha(i, alpha);
    add_rows<double>(std::array{cache_.rows({&i, 1})[0]}, std::array{alpha * problem_.y[i]}, fresh.errors());
  }
  if (stopping_.certifies(fresh, fresh.extremes().violation())) {
    state_.status = Status::converged;
  } else {
    state_.status = state_.steps >= options_.max_steps ? Status::step_limit : Status::stalled;
  }
}

Solution Stepper::solution() const {
  const double bias = state_.status == Status::converged ? state_.dual.best_bias() : state_.shifted_bias;
  return read_solution(problem_, state_.dual, bias, state_.status, state_.steps);
}

}  // namespace svm
