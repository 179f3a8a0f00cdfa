#include "svm/training.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace svm {

std::vector<double> balanced_weights(const Samples& samples) {
  const Indices sizes = samples.class_sizes();
  const auto classes = static_cast<double>(std::ranges::count_if(sizes, [](std::size_t size) { return size > 0; }));
  std::vector<double> weights(sizes.size());
  std::ranges::transform(sizes, weights.begin(), [&](std::size_t size) {
    return size == 0 ? 1 : static_cast<double>(samples.size()) / (classes * static_cast<double>(size));
  });
  return weights;
}

PairProblem pair_problem(const Samples& samples, ClassPair classes, const Settings& settings,
                         const FeatureSpace& space) {
  PairProblem pair{.classes = classes, .rows = {}, .problem = {}};
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const std::size_t label = samples.labels[i];
    if (label != classes.negative && label != classes.positive) continue;
    pair.rows.push_back(i);
    pair.problem.y.push_back(label == classes.positive ? 1 : -1);
    pair.problem.upper.push_back(settings.cost * (settings.class_weights.empty() ? 1 : settings.class_weights[label]));
  }
  pair.problem.x = samples.x.subset(pair.rows);
  pair.problem.linear_term.assign(pair.rows.size(), 1);
  pair.problem.space = space;
  return pair;
}

Training::Training(Samples samples, Settings settings, std::vector<TrainedPair> previous)
    : samples_(std::move(samples)),
      settings_(std::move(settings)),
      space_(settings_.kernel, samples_.x),
      order_(class_pairs(samples_)),
      previous_(std::move(previous)) {
  start_pair();
}

void Training::start_pair() {
  solver_.reset();
  stepper_.reset();
  if (finished_.size() == order_.size()) return;
  current_ = pair_problem(samples_, order_[finished_.size()], settings_, space_);
  if (settings_.rule) {
    stepper_ = std::make_unique<Stepper>(current_.problem, settings_.options, *settings_.rule, settings_.seed);
  } else {
    const auto similar = std::ranges::find(previous_, current_.classes, &TrainedPair::classes);
    Start start;
    if (similar != previous_.end()) {
      start = carry_over(similar->problem, similar->solution, current_.problem, settings_.options);
    }
    solver_ = std::make_unique<Solver>(current_.problem, settings_.options, std::move(start));
  }
}

/// Runs the pair at hand, and returns about what that cost.
Work Training::run_pair(Work budget) {
  if (stepper_) {
    const Work share = std::min<Work>(budget, 1'000'000);
    stepper_->run(share);
    return share;
  }
  const Work before = solver_->work();
  solver_->run(budget);
  return solver_->work() - before;
}

Status Training::run(Work budget) {
  while (budget > 0 && (solver_ || stepper_)) {
    budget -= run_pair(budget);
    if ((solver_ ? solver_->status() : stepper_->state().status) == Status::running) continue;
    finished_.push_back(unfinished_pair());
    start_pair();
    budget -= 300 * static_cast<Work>(samples_.size());
  }
  return status();
}

Status Training::status() const {
  if (finished_.size() < order_.size()) return Status::running;
  const auto short_of_it = std::ranges::find_if(
      finished_, [](const TrainedPair& pair) { return pair.solution.status != Status::converged; });
  return short_of_it == finished_.end() ? Status::converged : short_of_it->solution.status;
}

std::int64_t Training::steps() const {
  std::int64_t total = solver_ ? solver_->steps() : 0;
  if (stepper_) total = stepper_->state().steps;
  for (const TrainedPair& pair : finished_) total += pair.solution.steps;
  return total;
}

double Training::progress() const {
  constexpr double violation_at_zero = 2;
  double within = 0;
  if (solver_ && solver_->violation() > 0) {
    const double goal = settings_.options.aim.value_or(settings_.options.tolerance);
    within = std::log(violation_at_zero / solver_->violation()) / std::log(violation_at_zero / goal);
  }
  return (static_cast<double>(finished_.size()) + std::clamp(within, 0.0, 1.0)) / static_cast<double>(order_.size());
}

TrainedPair Training::unfinished_pair() const {
  return {current_, solver_ ? solver_->solution() : stepper_->solution()};
}

Classifier Training::classifier() const {
  Indices rows;
  for (const TrainedPair& pair : finished_) {
    for (const std::size_t k : pair.solution.model.support_rows) rows.push_back(pair.rows[k]);
  }
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());

  Classifier classifier{.space = space_, .support = samples_.subset(rows), .voters = {}};
  for (const TrainedPair& pair : finished_) {
    const Model& model = pair.solution.model;
    Indices terms = gather(pair.rows, model.support_rows);
    for (std::size_t& term : terms)
      term = static_cast<std::size_t>(std::ranges::lower_bound(rows, term) - rows.begin());
    classifier.voters.push_back({.classes = pair.classes,
                                 .terms = std::move(terms),
                                 .coefficients = model.coefficients,
                                 .shifted_bias = model.shifted_bias});
  }
  return classifier;
}

}  // namespace svm
