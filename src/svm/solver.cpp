#include "svm/solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "svm/selection.hpp"

namespace svm {
namespace {

/// A round ends when it has cut the violation to this share: the points outside it will soon have more to say.
constexpr double round_progress = 0.15;
constexpr std::int64_t most_steps_per_round = 20'000;
/// Stopping a little inside the goal leaves room for what a recheck finds.
constexpr double safety = 0.9;
constexpr int most_rechecks_in_single = 3;
constexpr int most_rechecks = 8;
constexpr int most_rebalances = 4;

Precision starting_precision(const Problem& problem, const Options& options) {
  // Many features tend to separate the classes, and then the multipliers stay far below a large C.
  const double cost = std::ranges::max(problem.upper);
  const double likely_alpha = problem.x.features() >= 100 ? std::min(cost, 1.0) : cost;
  const double noise_of_one_term = kernel_noise(problem.space, Precision::single) * likely_alpha;
  const bool safe = noise_of_one_term < options.aim.value_or(options.tolerance) / 4 && fits_single(problem.space);
  const bool worthwhile = problem.size() * problem.x.features() > 256;
  return safe && worthwhile ? Precision::single : Precision::twice;
}

}  // namespace

Solver::Solver(Problem problem, const Options& options, Start start)
    : problem_(std::move(problem)),
      options_(options),
      stopping_(problem_, options),
      dual_(problem_),
      precision_(starting_precision(problem_, options)),
      older_doubts_(problem_.size()) {
  for (std::size_t i = 0; i < start.sums.size(); ++i) {
    dual_.set_alpha(i, start.alphas[i]);
    dual_.errors()[i] += start.sums[i];
    older_doubts_[i] = start.doubts[i];
  }
  start_from(std::move(start.alphas));
}

/// Moves to the nearest feasible multipliers. True if that leaves changes to spread.
bool Solver::start_from(std::vector<double> alphas) {
  set_alphas(all_indices(problem_.size()), make_feasible(problem_, std::move(alphas)));
  return !pending_.empty();
}

Status Solver::run(Work budget) {
  for (const Work before = work_; status_ == Status::running && work_ - before < budget;) {
    switch (phase_) {
      case Phase::prepare: work_ += prepare(); break;
      case Phase::review: work_ += review(); break;
      case Phase::optimise: work_ += optimise(); break;
      case Phase::spread: work_ += spread(); break;
      case Phase::recheck: work_ += recheck_ ? recheck(*recheck_) : 0; break;
    }
  }
  return status_;
}

Work Solver::prepare() {
  diagonal_ = kernel_diagonal(problem_.space, problem_.x);
  use_precision(precision_);
  phase_ = Phase::spread;
  return 20 * kernel_work(problem_, problem_.size());
}

/// While the doubt is small, stepping on until it no longer matters is cheaper than a recheck.
double Solver::goal() const {
  const double wanted = stopping_.goal(dual_);
  const double beyond_doubt = options_.tolerance - (2 * drift_);
  return safety * (beyond_doubt > options_.tolerance / 10 ? std::min(wanted, beyond_doubt) : wanted);
}

Work Solver::review() {
  const Work scans = 100 * static_cast<Work>(problem_.size());
  violation_ = dual_.extremes().violation();
  if (violation_ <= goal() || stuck_ || steps_ >= options_.max_steps) return scans + conclude();
  // Steps that add as much noise as they remove violation lead nowhere.
  if (precision_ == Precision::single && round_drift_ > violation_) use_precision(Precision::twice);
  start_round();
  return scans + (20 * kernel_work(problem_, working_set_.members().size()));
}

void Solver::start_round() {
  Indices members = choose_members(dual_, working_set_.members(), gram_->keeps_rows(), random_);
  const double progress = members.size() == problem_.size() ? 1e-6 : round_progress;
  working_set_.start(dual_, std::move(members), diagonal_, *gram_, kernel_noise(problem_.space, precision_),
                     std::max(goal(), violation_ * progress));
  round_drift_ = 0;
  phase_ = Phase::optimise;
}

Work Solver::optimise() {
  const std::int64_t before = working_set_.steps();
  if (steps_ >= options_.max_steps || before >= most_steps_per_round || !working_set_.proceed()) end_round();
  steps_ += working_set_.steps() - before;
  return working_set_.take_work();
}

void Solver::end_round() {
  set_alphas(working_set_.members(), working_set_.dual().alphas());
  stuck_ = pending_.empty();
  phase_ = Phase::spread;
}

void Solver::set_alphas(const Indices& points, const std::vector<double>& alphas) {
  const double noise = kernel_noise(problem_.space, precision_);
  for (std::size_t k = 0; k < points.size(); ++k) {
    const std::size_t i = points[k];
    const double change = problem_.y[i] * (alphas[k] - dual_.alphas()[i]);
    if (change == 0) continue;
    dual_.set_alpha(i, alphas[k]);
    pending_.points.push_back(i);
    pending_.weights.push_back(change);
    drift_ += noise * std::abs(change);
    round_drift_ = std::max(round_drift_, noise * std::abs(change));
  }
}

Work Solver::spread() {
  const Work work = pending_.empty() ? 0 : gram_->add_some(pending_, dual_.errors());
  if (pending_.empty()) phase_ = Phase::review;
  return work;
}

Extremes Solver::worst_case() const {
  Extremes worst{.lowest_rising = std::numeric_limits<double>::infinity(),
                 .highest_falling = -std::numeric_limits<double>::infinity()};
  for (std::size_t i = 0; i < dual_.size(); ++i) {
    worst.lowest_rising = std::min(worst.lowest_rising, dual_.error_if_rising(i) - doubt(i));
    worst.highest_falling = std::max(worst.highest_falling, dual_.error_if_falling(i) + doubt(i));
  }
  return worst;
}

/// No more steps are due. Gives the verdict, unless rounding leaves it in doubt.
Work Solver::conclude() {
  // Multipliers that were once huge leave their rounding behind in Σ αy.
  if (start_from(dual_.alphas())) {
    stuck_ = ++rebalances_ > most_rebalances;  // steps would only upset it again
    phase_ = Phase::spread;
    return 0;
  }
  const Extremes worst = worst_case();
  if (stopping_.certifies(dual_, worst.violation())) {
    status_ = Status::converged;
    return 0;
  }
  const Extremes seen = dual_.extremes();
  Indices doubtful;
  for (std::size_t i = 0; i < dual_.size(); ++i) {
    const bool too_close = dual_.error_if_rising(i) - doubt(i) < std::max(seen.lowest_rising, seen.highest_falling) ||
                           dual_.error_if_falling(i) + doubt(i) > std::min(seen.lowest_rising, seen.highest_falling);
    if (too_close && doubt(i) > 0) doubtful.push_back(i);
  }
  if (doubtful.empty() || rechecks_ == most_rechecks) {
    status_ = steps_ >= options_.max_steps ? Status::step_limit : Status::stalled;
    return 0;
  }
  if (++rechecks_ == most_rechecks_in_single || stuck_) use_precision(Precision::twice);
  stuck_ = false;
  return start_recheck(std::move(doubtful));
}

Work Solver::start_recheck(Indices points) {
  Model model(problem_, dual_.alphas(), 0);
  pending_ = {.points = std::move(model.support_rows), .weights = std::move(model.coefficients)};
  std::vector<double> errors;
  errors.reserve(points.size());
  for (const std::size_t i : points) errors.push_back(-problem_.y[i] * problem_.linear_term[i]);
  recheck_.emplace(points, TermAdder<double>(problem_, problem_.x.subset(points)), std::move(errors));
  phase_ = Phase::recheck;
  return 20 * kernel_work(problem_, points.size());
}

Work Solver::recheck(Recheck& fresh) {
  const Work work = fresh.adder.add_some(pending_, fresh.errors);
  if (!pending_.empty()) return work;
  for (double& older : older_doubts_) older += drift_;
  drift_ = 0;
  for (std::size_t k = 0; k < fresh.points.size(); ++k) {
    dual_.errors()[fresh.points[k]] = fresh.errors[k];
    older_doubts_[fresh.points[k]] = 0;
  }
  recheck_.reset();
  phase_ = Phase::review;
  return work;
}

void Solver::use_precision(Precision precision) {
  if (gram_ && precision == precision_) return;
  precision_ = precision;
  gram_.reset();  // so that two caches are never held at once
  gram_ = Gram::of(problem_, precision, options_.cache_bytes);
}

Solution Solver::solution() const {
  Solution solution = read_solution(problem_, dual_, dual_.best_bias(), status_, steps_);
  if (status_ == Status::running) return solution;
  solution.doubts.resize(problem_.size());
  for (std::size_t i = 0; i < problem_.size(); ++i) solution.doubts[i] = doubt(i);
  return solution;
}

}  // namespace svm
