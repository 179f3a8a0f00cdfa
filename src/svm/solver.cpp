#include "svm/solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "svm/warm_start.hpp"

namespace svm {
namespace {

constexpr std::size_t working_set_size = 128;
/// Up to this size, one working set holds the whole problem.
constexpr std::size_t small_problem = 256;
/// A round ends when it has cut the violation to this share: the points outside it will soon have more to say.
constexpr double round_progress = 0.1;
constexpr std::int64_t most_steps_per_round = 20'000;
/// Stopping a little inside the goal leaves room for what a recheck finds.
constexpr double safety = 0.9;
constexpr int most_rechecks_in_single = 3;
constexpr int most_rechecks = 8;
/// No phase goes on much longer than this without offering to pause.
constexpr Work slice_work = 4'000'000;

Precision starting_precision(const Problem& problem, const Options& options) {
  const double noise_of_one_term = kernel_noise(problem.space, Precision::single) * std::ranges::max(problem.upper);
  const double magnitude = std::max(problem.space.largest_value(), problem.space.squared_radius);
  const bool safe = noise_of_one_term < options.aim.value_or(options.tolerance) / 4 && magnitude < 1e20 &&
                    problem.space.squared_radius > 1e-20 && problem.space.kernel.gamma < 1e20;
  return safe && problem.size() > small_problem ? Precision::single : Precision::twice;
}

/// How many of `available` items, each of this cost, make a slice: whole blocks of rows, and at least one block.
std::size_t slice_of(std::size_t available, Work each) {
  return std::min(available, 8 * static_cast<std::size_t>(1 + (slice_work / (8 * std::max<Work>(each, 1)))));
}

}  // namespace

Solver::Solver(Problem problem, const Options& options, std::vector<double> start)
    : problem_(std::move(problem)),
      options_(options),
      stopping_(problem_, options),
      dual_(problem_),
      diagonal_(kernel_diagonal(problem_.space, problem_.x)),
      drift_at_recheck_(problem_.size()) {
  use_precision(starting_precision(problem_, options));
  const std::vector<double> alphas = make_feasible(problem_, std::move(start));
  for (std::size_t i = 0; i < alphas.size(); ++i) set_alpha(i, alphas[i]);
}

Status Solver::run(Work budget) {
  while (status_ == Status::running && budget > 0) {
    switch (phase_) {
      case Phase::review: budget -= review(); break;
      case Phase::optimise: budget -= optimise(); break;
      case Phase::spread: budget -= spread(); break;
      case Phase::recheck: budget -= recheck(); break;
    }
  }
  return status_;
}

Work Solver::review() {
  violation_ = dual_.extremes().violation();
  const double goal = safety * stopping_.goal(dual_);
  if (violation_ <= goal || stuck_ || steps_ >= options_.max_steps) {
    conclude();
  } else {
    // Steps that add as much noise as they remove violation lead nowhere.
    if (precision_ == Precision::single && round_drift_ > violation_) use_precision(Precision::twice);
    start_round(goal);
  }
  return 40 * static_cast<Work>(problem_.size());
}

void Solver::start_round(double goal) {
  const bool whole = problem_.size() <= small_problem;
  Indices members = choose_members(dual_, working_set_.members(), whole ? small_problem : working_set_size);
  working_set_.start(dual_, std::move(members), diagonal_, *gram_,
                     std::max(goal, violation_ * (whole ? 1e-6 : round_progress)));
  round_drift_ = 0;
  phase_ = Phase::optimise;
}

Work Solver::optimise() {
  const bool may_step = steps_ < options_.max_steps && working_set_.steps() < most_steps_per_round;
  if (may_step && working_set_.step()) {
    ++steps_;
  } else {
    end_round();
  }
  return working_set_.take_work();
}

void Solver::end_round() {
  const Indices& members = working_set_.members();
  for (std::size_t k = 0; k < members.size(); ++k) set_alpha(members[k], working_set_.dual().alphas()[k]);
  stuck_ = pending_.empty();
  phase_ = Phase::spread;
}

void Solver::set_alpha(std::size_t i, double alpha) {
  const double change = problem_.y[i] * (alpha - dual_.alphas()[i]);
  if (change == 0) return;
  dual_.set_alpha(i, alpha);
  pending_.push_back(i);
  changes_.push_back(change);
  const double noise = gram_->term_noise() * std::abs(change);
  drift_ += noise;
  round_drift_ = std::max(round_drift_, noise);
}

Work Solver::spread() {
  const std::size_t count = slice_of(pending_.size(), kernel_work(problem_, problem_.size()));
  const Work work = gram_->add_terms(std::span(pending_).last(count), std::span(changes_).last(count), dual_.errors());
  pending_.resize(pending_.size() - count);
  changes_.resize(pending_.size());
  if (pending_.empty()) phase_ = Phase::review;
  return work;
}

Extremes Solver::worst_case() const {
  Extremes worst{.lowest_rising = std::numeric_limits<double>::infinity(),
                 .highest_falling = -std::numeric_limits<double>::infinity()};
  for (std::size_t i = 0; i < dual_.size(); ++i) {
    if (dual_.can_rise(i)) worst.lowest_rising = std::min(worst.lowest_rising, dual_.errors()[i] - doubt(i));
    if (dual_.can_fall(i)) worst.highest_falling = std::max(worst.highest_falling, dual_.errors()[i] + doubt(i));
  }
  return worst;
}

/// No more steps are due. Gives the verdict, unless rounding leaves it in doubt.
void Solver::conclude() {
  const Extremes worst = worst_case();
  if (stopping_.certifies(dual_, worst.violation())) {
    status_ = Status::converged;
    return;
  }
  const Extremes seen = dual_.extremes();
  for (std::size_t i = 0; i < dual_.size(); ++i) {
    const double error = dual_.errors()[i];
    const bool too_close =
        (dual_.can_rise(i) && error - doubt(i) < std::max(seen.lowest_rising, seen.highest_falling)) ||
        (dual_.can_fall(i) && error + doubt(i) > std::min(seen.lowest_rising, seen.highest_falling));
    if (too_close && doubt(i) > 0) pending_.push_back(i);
  }
  if (pending_.empty() || rechecks_ == most_rechecks) {
    pending_.clear();
    status_ = steps_ >= options_.max_steps ? Status::step_limit : Status::stalled;
    return;
  }
  if (++rechecks_ == most_rechecks_in_single || stuck_) use_precision(Precision::twice);
  stuck_ = false;
  phase_ = Phase::recheck;
}

Work Solver::recheck() {
  const Model unbiased(problem_, dual_.alphas(), 0);
  const Work work_per_point = 3 * kernel_work(problem_, unbiased.support.size());
  const std::span slice = std::span(pending_).last(slice_of(pending_.size(), work_per_point / 4));
  const std::vector<double> sums = unbiased.decision(problem_.x.subset(slice));
  for (std::size_t k = 0; k < slice.size(); ++k) {
    const std::size_t i = slice[k];
    dual_.errors()[i] = sums[k] - (problem_.y[i] * problem_.linear_term[i]);
    drift_at_recheck_[i] = drift_;
  }
  pending_.resize(pending_.size() - sums.size());
  if (pending_.empty()) phase_ = Phase::review;
  return work_per_point * static_cast<Work>(sums.size());
}

void Solver::use_precision(Precision precision) {
  if (gram_ && precision == precision_) return;
  precision_ = precision;
  gram_.reset();  // so that two caches are never held at once
  gram_ = Gram::of(problem_, precision, options_.cache_bytes);
}

Solution Solver::solution() const { return read_solution(problem_, dual_, dual_.best_bias(), status_, steps_); }

}  // namespace svm
