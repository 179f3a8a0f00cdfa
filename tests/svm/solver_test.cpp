#include <cmath>

#include "support/problems.hpp"
#include "svm/field.hpp"

using namespace support;

TEST_CASE("pausing has no effect on the result") {
  svm::Random random(1);
  for (const std::size_t features : {2, 16}) {
    const svm::Samples samples = random_samples(random, 500, features);
    const svm::Settings settings = settings_of({.gamma = 1.0 / static_cast<double>(features)}, 10, 1e-3);
    svm::Solver solver(problem_of(samples, settings), settings.options);
    int pauses = 0;
    while (solver.run(5000) == svm::Status::running) ++pauses;
    CHECK(pauses > 20);
    CHECK(solver.solution().alphas == solve(samples, settings).alphas);
  }
}

TEST_CASE("a cache of a few rows gives the same result as a large one") {
  svm::Random random(2);
  const svm::Samples samples = random_samples(random, 300, 16);
  svm::Settings settings = settings_of({.gamma = 0.05}, 1, 1e-3);
  const svm::Solution roomy = solve(samples, settings);
  settings.options.cache_bytes = 0;
  CHECK(solve(samples, settings).alphas == roomy.alphas);
}

TEST_CASE("a warm start reaches the same optimum in fewer steps, even from infeasible multipliers") {
  svm::Random random(3);
  const svm::Samples samples = random_samples(random, 600, 2);
  const svm::Solution before = solve(samples.subset(svm::all_indices(598)), settings_of({}, 1.02, 1e-6));
  const svm::Settings settings = settings_of({}, 1, 1e-6);
  svm::Solver warm(problem_of(samples, settings), settings.options, {.alphas = before.alphas});
  CHECK(warm.run(svm::no_pause) == svm::Status::converged);
  const svm::Solution cold = solve(samples, settings);
  check_feasible(warm.problem(), warm.solution().alphas);
  CHECK(warm.solution().dual == near(cold.dual, 1e-8));
  CHECK(warm.steps() < cold.steps);
}

TEST_CASE("the step limit is reported as such") {
  svm::Random random(4);
  svm::Settings settings = settings_of({}, 10);
  settings.options.max_steps = 7;
  const svm::Solution solution = solve(random_samples(random, 100, 2), settings);
  CHECK(solution.status == svm::Status::step_limit);
  CHECK(solution.steps == 7);
  CHECK(solution.primal > solution.dual + 1);
}

TEST_CASE("the field on a grid is f at its nodes") {
  svm::Random random(9);
  const svm::Samples samples = random_samples(random, 80, 2);
  const svm::Grid grid{.left = -3, .bottom = -2, .step_x = 0.5, .step_y = 0.25, .columns = 13, .rows = 17};
  for (const KernelKind kind : all_kernels) {
    const svm::Model model = solve(samples, settings_of({.kind = kind, .gamma = 0.5}, 3)).model;
    svm::Field field(model, grid);
    while (!field.run(100)) continue;
    for (std::size_t node = 0; node < field.values().size(); node += 7) {
      const std::size_t row = node / grid.columns;
      const std::array place{-3 + (0.5 * static_cast<double>(node % grid.columns)),
                             -2 + (0.25 * static_cast<double>(row))};
      double expected = model.b();
      for (std::size_t s = 0; s < model.support.size(); ++s) {
        expected += model.coefficients[s] * plain_kernel(model.space.kernel, model.support[s], place);
      }
      CHECK(field.values()[node] == near(expected, 1e-5));
    }
  }
}
