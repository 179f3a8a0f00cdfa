// Small inputs of kinds that break SVM programs. Those about bad input and labels are in tests/library.
#include <algorithm>
#include <cmath>

#include "data/settings.hpp"
#include "support/problems.hpp"

using namespace support;

namespace {

constexpr svm::Kernel linear{.kind = KernelKind::linear};

/// Checks w and b by the fast solver and by each rule that always ends at the optimum. Returns the first's solution.
svm::Solution check_line(const std::vector<std::vector<double>>& rows, double cost, std::array<double, 3> w_and_b) {
  svm::Settings settings = settings_of(linear, cost);
  svm::Solution solution;
  for (const auto rule : {std::optional(svm::Rule::platt), {svm::Rule::max_violation}, {svm::Rule::second_order}, {}}) {
    settings.rule = rule;
    solution = solve(samples_of(rows), settings);
    CHECK(solution.status == svm::Status::converged);
    CHECK(solution.model.w()[0] == near(w_and_b[0], 1e-8));
    CHECK(solution.model.w()[1] == near(w_and_b[1], 1e-8));
    CHECK(solution.model.b() == near(w_and_b[2], 1e-8));
  }
  return solution;
}

void check_all_alphas(const svm::Solution& solution, double expected) {
  for (const double alpha : solution.alphas) CHECK(alpha / expected == near(1, 1e-7));
}

void check_true_status(const svm::Samples& samples, const svm::Settings& settings) {
  const svm::Solution solution = solve(samples, settings);
  const svm::Problem problem = problem_of(samples, settings);
  check_feasible(problem, solution.alphas);
  CHECK(solution.steps <= settings.options.max_steps);
  CHECK(std::isfinite(solution.model.b()));
  CHECK(std::isfinite(solution.dual));
  if (solution.status == svm::Status::converged) {
    CHECK(plain_violation(problem, solution.alphas) <= settings.options.tolerance);
  }
}

}  // namespace

TEST_CASE("too few points or classes are named as the cause") {
  const svm::Settings settings;
  CHECK(data::check_trainable({}, settings).error().key == "error.no_points");
  CHECK(data::check_trainable(samples_of({{1, 1, 1}}), settings).error().key == "error.one_class");
  CHECK(data::check_trainable(samples_of({{1, 1, -1}, {2, 2, -1}}), settings).error().key == "error.one_class");
}

TEST_CASE("two points") { check_all_alphas(check_line({{0, 0, -1}, {2, 0, 1}}, 10, {1, 0, -1}), 0.5); }

TEST_CASE("one place in both classes has no curvature and an unbounded margin") {
  const svm::Solution solution = check_line({{1, 1, -1}, {1, 1, 1}}, 3, {0, 0, 0});
  check_all_alphas(solution, 3);
  CHECK(std::isinf(solution.margin()));
}

TEST_CASE("distant points take tiny steps") {
  check_all_alphas(check_line({{200, 200, -1}, {700, 700, 1}}, 1, {0.002, 0.002, -1.8}), 4e-6);
}

TEST_CASE("with no free multiplier, b lies midway in its range") {
  check_all_alphas(check_line({{0, 0, -1}, {1, 0, -1}, {3, 0, 1}, {4, 0, 1}}, 0.01, {0.06, 0, -0.12}), 0.01);
}

TEST_CASE("a small C gives up a point that could be separated") {
  const std::vector<std::vector<double>> rows{{0, 1, -1}, {1, 0, -1}, {1, 1, 1}};
  CHECK(check_line(rows, 1, {0.5, 0.5, -1.5}).decisions[2] < 0);
  check_line(rows, 10, {2, 2, -3});
}

TEST_CASE("XOR with a quadratic kernel") {
  const svm::Kernel quadratic{.kind = KernelKind::polynomial, .gamma = 1, .degree = 2, .coef0 = 1};
  const auto solution =
      solve(samples_of({{1, 1, -1}, {-1, -1, -1}, {1, -1, 1}, {-1, 1, 1}}), settings_of(quadratic, 100));
  check_all_alphas(solution, 0.125);
  CHECK(solution.model.b() == near(0, 1e-8));
}

TEST_CASE("data far from zero keeps its digits") {
  constexpr double far = 1e6;
  check_line({{far, far, -1}, {far + 2, far, 1}, {far - 1, far + 3, -1}, {far + 3, far + 1, 1}}, 10, {1, 0, -1000001});
}

TEST_CASE("the rows' order changes nothing, and repeating them is doubling C") {
  svm::Random random(5);
  const svm::Samples samples = random_samples(random, 40, 2);
  svm::Indices twice = svm::all_indices(80);
  for (std::size_t& row : twice) row %= 40;
  random.shuffle(twice);
  for (const svm::Kernel kernel : {linear, svm::Kernel{}}) {
    const svm::Solution once = solve(samples, settings_of(kernel, 2));
    const svm::Solution repeated = solve(samples.subset(twice), settings_of(kernel, 1));
    CHECK(repeated.dual == near(once.dual));
    for (std::size_t i = 0; i < twice.size(); ++i) CHECK(repeated.decisions[i] == near(once.decisions[twice[i]], 1e-6));
  }
}

TEST_CASE("overlapping classes with an enormous C end with a true status") {
  svm::Random random(6);
  for (const std::size_t count : {60, 400}) {
    for (const svm::Kernel kernel : {linear, svm::Kernel{}}) {
      svm::Settings settings = settings_of(kernel, 1e9, 1e-3);
      settings.options.max_steps = 20'000;
      check_true_status(random_samples(random, count, 2), settings);
    }
  }
}

TEST_CASE("a high degree on unscaled values gives a true status, or advice") {
  svm::Random random(7);
  svm::Samples samples = random_samples(random, 30, 2);
  std::vector<double> values = samples.x.coordinates();
  for (double& value : values) value = 500 + (100 * value);
  samples.x = svm::Points(2, values);
  svm::Settings settings = settings_of({.kind = KernelKind::polynomial, .degree = 9}, 1, 1e-3);
  settings.options.max_steps = 20'000;
  check_true_status(samples, settings);
  settings.kernel.degree = 60;
  CHECK(data::check_trainable(samples, settings).error().key == "error.kernel_overflow");
}

TEST_CASE("the sigmoid kernel's upturned steps stay feasible and still gain") {
  svm::Random random(8);
  const svm::Samples samples = random_samples(random, 40, 2);
  const svm::Settings settings = settings_of({.kind = KernelKind::sigmoid, .gamma = 2, .coef0 = -1}, 5, 1e-3);
  svm::Stepper stepper(problem_of(samples, settings), settings.options, svm::Rule::second_order, 0);
  int upturned = 0;
  double objective = 0;
  while (const auto taken = stepper.step()) {
    upturned += taken->step.eta < 0 ? 1 : 0;
    check_feasible(stepper.problem(), stepper.state().dual.alphas());
    const double now = plain_objective(stepper.problem(), stepper.state().dual.alphas());
    CHECK(now > std::exchange(objective, now));
  }
  CHECK(upturned > 0);
  CHECK(stepper.state().status == svm::Status::converged);
  check_true_status(samples, settings);
}
