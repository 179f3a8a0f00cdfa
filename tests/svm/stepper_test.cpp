#include <algorithm>
#include <cmath>

#include "support/problems.hpp"

using namespace support;

namespace {

/// Works the step out again from the formulas in any textbook, with nothing of the solver's.
void check_against_pencil(const svm::Problem& problem, const std::vector<double>& alphas, double b,
                          const svm::Attempt& taken) {
  const svm::Step& step = taken.step;
  const std::size_t i = step.i.index;
  const std::size_t j = step.j.index;
  const std::vector<double>& y = problem.y;
  const auto k = [&](std::size_t p, std::size_t q) {
    return plain_kernel(problem.space.kernel, problem.x[p], problem.x[q]);
  };
  const std::vector<double> sums = plain_sums(problem, alphas);
  const double error_i = sums[i] + b - y[i];
  const double error_j = sums[j] + b - y[j];
  const double eta = k(i, i) + k(j, j) - (2 * k(i, j));
  const double cost = problem.upper[0];
  const double low = std::max(0.0, y[i] == y[j] ? alphas[i] + alphas[j] - cost : alphas[j] - alphas[i]);
  const double high = std::min(cost, y[i] == y[j] ? alphas[i] + alphas[j] : cost + alphas[j] - alphas[i]);
  const double unclipped = alphas[j] + (y[j] * (error_i - error_j) / eta);
  const double alpha_j = std::clamp(unclipped, low, high);
  const double alpha_i = alphas[i] + (y[i] * y[j] * (alphas[j] - alpha_j));
  const double b1 = b - error_i - (y[i] * (alpha_i - alphas[i]) * k(i, i)) - (y[j] * (alpha_j - alphas[j]) * k(i, j));
  const double b2 = b - error_j - (y[i] * (alpha_i - alphas[i]) * k(i, j)) - (y[j] * (alpha_j - alphas[j]) * k(j, j));
  const auto is_free = [&](double alpha) { return alpha > 1e-12 && alpha < cost - 1e-12; };
  double new_b = (b1 + b2) / 2;
  if (is_free(alpha_j)) new_b = b2;
  if (is_free(alpha_i)) new_b = b1;

  const std::array shown{step.i.error, step.j.error, step.eta, step.low, step.high, step.unclipped,
                         step.alpha_i, step.alpha_j, taken.b1, taken.b2, taken.b};
  const std::array pencil{error_i, error_j, eta, low, high, unclipped, alpha_i, alpha_j, b1, b2, new_b};
  for (std::size_t field = 0; field < shown.size(); ++field) CHECK(shown[field] == near(pencil[field], 1e-7));
}

}  // namespace

TEST_CASE("every rule's steps agree with pencil and paper, stay feasible and raise the dual") {
  svm::Random random(11);
  svm::Samples samples = random_samples(random, 24, 2);
  // Away from zero, where the linear kernel measures from an origin of its own.
  std::vector<double> values = samples.x.coordinates();
  for (double& value : values) value += 20;
  samples.x = svm::Points(2, values);
  for (const svm::Rule rule : all_rules) {
    for (const KernelKind kind : {KernelKind::linear, KernelKind::rbf}) {
      svm::Settings settings = settings_of({.kind = kind}, 2, 1e-3);
      settings.options.max_steps = 150;
      svm::Stepper stepper(problem_of(samples, settings), settings.options, rule, 3);
      svm::Stepper::State before = stepper.state();
      while (const auto taken = stepper.step()) {
        check_against_pencil(stepper.problem(), before.dual.alphas(), before.b, *taken);
        check_feasible(stepper.problem(), stepper.state().dual.alphas());
        CHECK(stepper.state().objective ==
              near(plain_objective(stepper.problem(), stepper.state().dual.alphas()), 1e-8));
        CHECK(stepper.state().objective >= before.objective);
        before = stepper.state();
      }
      CHECK(before.steps > 3);
    }
  }
}

TEST_CASE("stepping N times equals running N steps, also from a restored state") {
  svm::Random random(12);
  const svm::Samples samples = random_samples(random, 50, 2);
  for (const svm::Rule rule : all_rules) {
    svm::Settings settings = settings_of({}, 5, 1e-3);
    svm::Stepper stepper(problem_of(samples, settings), settings.options, rule, 9);
    for (int k = 0; k < 8; ++k) stepper.step();
    const svm::Stepper::State saved = stepper.state();
    for (int k = 0; k < 30; ++k) stepper.step();
    stepper.restore(saved);
    for (int k = 0; k < 12; ++k) stepper.step();

    settings.rule = rule;
    settings.seed = 9;
    settings.options.max_steps = 20;
    const svm::Solution run = solve(samples, settings);
    CHECK(run.status == svm::Status::step_limit);
    CHECK(run.alphas == stepper.state().dual.alphas());
    CHECK(run.model.b() == stepper.solution().model.b());
  }
}
