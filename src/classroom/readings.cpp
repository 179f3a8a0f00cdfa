#include "classroom/readings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/evaluation.hpp"
#include "data/metrics.hpp"
#include "data/settings.hpp"
#include "scene/figures.hpp"
#include "scene/steps/own_line.hpp"
#include "scene/steps/position.hpp"
#include "scene/steps/run.hpp"
#include "scene/task.hpp"
#include "text/numbers.hpp"

namespace classroom {
namespace {

/// About a thirtieth of a second.
constexpr svm::Work moment = 100'000'000;

std::optional<double> percent_wrong(const svm::Indices& labels, const svm::Indices& predicted) {
  if (labels.empty()) return std::nullopt;
  return 100 * static_cast<double>(data::count_errors(labels, predicted)) / static_cast<double>(labels.size());
}

std::optional<double> percent_wrong(const svm::Classifier& classifier, const svm::Samples& samples) {
  return percent_wrong(samples.labels, classifier.predict(samples.x));
}

std::optional<double> of_next_step(scene::Run& run, Figure figure) {
  svm::Work budget = moment;
  const std::optional<svm::Attempt> next = run.find_step(budget);
  if (!next) return std::nullopt;
  switch (figure) {
    case Figure::eta: return next->step.eta;
    case Figure::low: return next->step.low;
    case Figure::high: return next->step.high;
    case Figure::unclipped: return next->step.unclipped;
    case Figure::clipped: return next->step.alpha_j;
    case Figure::gain: return next->step.gain();
    default: break;
  }
  const std::vector<double> before = run.stepper().solution().decisions;
  run.take(*next);
  const std::vector<double> after = run.stepper().solution().decisions;
  double changed = 0;
  for (std::size_t k = 0; k < after.size(); ++k) changed += std::abs(after[k] - before[k]) > 1e-9 ? 1 : 0;
  return changed;
}

}  // namespace

bool is_small(const scene::Scene& scene) {
  const svm::Points& x = scene.data->samples.x;
  return x.size() <= most_points && x.size() * x.features() <= most_values;
}

Readings::Readings(scene::Scene scene) : scene_(std::move(scene)), solvable_(is_small(scene_)) {
  if (!solvable_) return;
  const scene::Task task = scene::task_of(scene_);
  solvable_ = scene_.data->classes.size() == 2 && data::check_trainable(task.samples, task.settings).has_value();
}

const svm::TrainedPair* Readings::optimum() {
  if (!solvable_) return nullptr;
  if (!training_) {
    scene::Task task = scene::task_of(scene_);
    training_.emplace(std::move(task.samples), std::move(task.settings)).run(moment);
  }
  return training_->status() == svm::Status::converged ? training_->pairs().data() : nullptr;
}

std::optional<double> Readings::operator[](Figure figure) {
  if (figure == Figure::cost) return scene_.cost;
  if (figure == Figure::gamma) return scene_.kernel.gamma;
  if (figure == Figure::points) return scene::prepared(scene_)->training_rows.size();
  if (figure == Figure::dimensions) return scene::prepared(scene_)->scaled.x.features();
  if (!solvable_) return std::nullopt;
  if (figure >= Figure::steps) return of_run(figure);
  if (figure >= Figure::line_mistakes) return of_line(figure);
  return of_optimum(figure);
}

std::optional<double> Readings::of_optimum(Figure figure) {
  const svm::TrainedPair* pair = optimum();
  if (pair == nullptr || !training_) return std::nullopt;
  const svm::Solution& solution = pair->solution;
  const scene::Census census = scene::census_of(*pair);
  const std::optional<double> norm = scene::norm_of(solution);
  const auto data = scene::prepared(scene_);
  switch (figure) {
    case Figure::margin: return norm > 0 ? norm.transform([](double length) { return 2 / length; }) : std::nullopt;
    case Figure::support: return census.free + census.bound;
    case Figure::free: return census.free;
    case Figure::bound: return census.bound;
    case Figure::mistakes: return census.misclassified;
    case Figure::training_error:
      return percent_wrong(training_->classifier(), data->scaled.subset(data->training_rows));
    case Figure::test_error: return percent_wrong(training_->classifier(), data->scaled.subset(data->test_rows));
    case Figure::validation_error: return validation_error();
    case Figure::b: return solution.model.b();
    case Figure::norm: return norm;
    case Figure::primal: return solution.primal;
    case Figure::dual: return solution.dual;
    case Figure::gap: return solution.primal - solution.dual;
    case Figure::w1: return solution.model.w().front();
    case Figure::w2: return solution.model.w().back();
    case Figure::largest_alpha: return census.largest_alpha;
    default: break;
  }
  double slack = 0;
  for (std::size_t k = 0; k < pair->rows.size(); ++k) slack += scene::point_figures(*pair, k).slack();
  return slack;
}

std::optional<double> Readings::validation_error() const {
  data::Trial trial{
      .settings = scene::task_of(scene_).settings, .standardise = scene_.preparation.standardise, .folds = 5};
  trial.settings.options = {.max_steps = 50'000};
  const auto result = data::evaluate(scene::prepared(scene_)->training.samples, {}, trial);
  if (!result || result->status != svm::Status::converged) return std::nullopt;
  return result->validation_error.transform([](double share) { return 100 * share; });
}

std::optional<double> Readings::of_line(Figure figure) {
  const svm::TrainedPair* pair = optimum();
  if (pair == nullptr || pair->problem.x.features() != 2) return std::nullopt;
  const scene::LineScore score =
      scene::score_line(pair->problem, scene_.own_line.value_or(scene::first_line(pair->problem)));
  if (figure == Figure::line_mistakes) return score.misclassified;
  return figure == Figure::line_functional ? score.functional_margin : score.geometric_margin;
}

std::optional<double> Readings::of_run(Figure figure) const {
  const scene::Task task = scene::task_of(scene_);
  const svm::FeatureSpace space(task.settings.kernel, task.samples.x);
  scene::Run run(svm::pair_problem(task.samples, {}, task.settings, space), scene_.stepping);
  std::size_t wanted = figure >= Figure::eta ? scene_.viewing.step : scene::steps_taken(scene_.viewing);
  if (figure >= Figure::final_steps) wanted = std::numeric_limits<std::size_t>::max();
  for (svm::Work budget = moment; run.steps() < wanted && !run.ended();) {
    if (budget <= 0) return std::nullopt;
    if (const std::optional<svm::Attempt> next = run.find_step(budget)) run.take(*next);
  }
  const svm::Solution solution = run.stepper().solution();
  if (solution.status == svm::Status::step_limit) return std::nullopt;
  switch (figure) {
    case Figure::steps:
    case Figure::final_steps: return static_cast<double>(solution.steps);
    case Figure::run_dual:
    case Figure::final_dual: return solution.dual;
    case Figure::run_primal: return solution.primal;
    case Figure::run_gap: return solution.primal - solution.dual;
    case Figure::run_support: return solution.model.support.size();
    case Figure::run_violation: return solution.violation;
    default: return of_next_step(run, figure);
  }
}

std::optional<double> digit_reading(const scene::DigitModel& model, Figure figure) {
  const scene::DigitTask& task = model.task;
  switch (figure) {
    case Figure::points: return task.training.size();
    case Figure::dimensions: return task.training.x.features();
    case Figure::cost: return task.settings.cost;
    case Figure::gamma: return task.settings.kernel.gamma;
    case Figure::support: return model.classifier.support.size();
    case Figure::mistakes: return data::count_errors(task.training.labels, model.classifier.predict(task.training.x));
    case Figure::test_error:
      return percent_wrong(task.test.labels, model.predictions).transform([](double share) {
        return text::round_to_decimals(share, 1);
      });
    default: return std::nullopt;
  }
}

std::string figure_text(std::optional<double> value) {
  return value ? text::brief(text::round_to_decimals(*value, std::abs(*value) < 0.01 ? 6 : 3), 5) : "–";
}

}  // namespace classroom
