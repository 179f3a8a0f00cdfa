#include <algorithm>
#include <cmath>

#include "support/problems.hpp"
#include "svm/field.hpp"
#include "svm/lattice.hpp"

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

TEST_CASE("a drag costs a small part of a cold start") {
  svm::Random random(10);
  const svm::Samples samples = random_samples(random, 1000, 3);
  svm::Settings settings = settings_of({.gamma = 0.3}, 5, 1e-3);
  const svm::Problem before = problem_of(samples, settings);
  svm::Solver cold(before, settings.options);
  cold.run(svm::no_pause);

  svm::Indices rows = svm::all_indices(samples.size());
  std::erase(rows, cold.solution().model.support_rows[3]);
  settings.cost *= 1.02;
  const svm::Problem after = problem_of(samples.subset(rows), settings);
  const svm::Start start = svm::carry_over(before, cold.solution(), after, settings.options);
  CHECK(start.sums.size() == rows.size());
  svm::Solver warm(after, settings.options, start);
  CHECK(warm.run(svm::no_pause) == svm::Status::converged);
  CHECK(plain_violation(after, warm.solution().alphas) <= 1e-3);
  CHECK(warm.work() < cold.work() / 2);
}

TEST_CASE("a run stays near its budget") {
  constexpr svm::Work budget = 2'000'000;
  svm::Random random(11);
  const svm::Settings settings = settings_of({}, 1, 0.1);
  svm::Solver solver(problem_of(random_samples(random, 3000, 2), settings), settings.options);
  svm::Work most = 0;
  while (solver.status() == svm::Status::running) {
    const svm::Work before = solver.work();
    solver.run(budget);
    most = std::max(most, solver.work() - before);
  }
  CHECK(solver.work() > 20 * budget);
  CHECK(most < 8 * budget);
}

TEST_CASE_TEMPLATE("the lattice gives the RBF kernel to the last digits", Real, float, double) {
  svm::Random random(12);
  std::vector<double> values(120);
  for (double& value : values) value = 1e6 + random.uniform(0, 4);
  const svm::Points points(2, values);
  for (const double gamma : {1e-6, 0.1, 3.0}) {
    const svm::Kernel kernel{.gamma = gamma};
    const auto lattice = svm::Lattice<Real>::around(kernel, points);
    CHECK(lattice.has_value());
    if (!lattice) continue;
    auto features = lattice->features_of(points);
    double worst = 0;
    for (std::size_t s = 0; s < points.size(); ++s) {
      std::vector<double> row(points.size());
      svm::Lattice<Real>::add_products(lattice->collapse(points.subset({&s, 1}), std::array{1.0}), features, row);
      for (std::size_t i = 0; i < row.size(); ++i) {
        worst = std::max(worst, std::abs(row[i] - plain_kernel(kernel, points[s], points[i])));
      }
    }
    CHECK(worst / std::numeric_limits<Real>::epsilon() < 4);
  }
}

TEST_CASE("predictions of many classes are the winners of the exact decisions") {
  svm::Random random(13);
  svm::Samples samples = random_samples(random, 200, 14);
  for (std::size_t i = 0; i < samples.size(); ++i) samples.labels[i] += samples.x[i][0] > 0 ? 2 : 0;
  svm::Training training(samples, settings_of({.gamma = 0.1}, 3, 1e-3));
  training.run(svm::no_pause);
  const svm::Classifier classifier = training.classifier();
  const svm::Points unseen = random_samples(random, 300, 14).x;
  const std::vector<double> decisions = classifier.decisions(unseen);
  svm::Indices winners;
  for (std::size_t k = 0; k < decisions.size(); k += 6)
    winners.push_back(classifier.winner(std::span(decisions).subspan(k, 6)));
  CHECK(classifier.predict(unseen) == winners);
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

TEST_CASE("the field keeps its shape where single precision could not place the points") {
  for (const double scale : {1.0, 1e25}) {
    const double far = 1e7 * scale;
    const svm::Samples samples = samples_of({{0, 0, -1}, {far + (0.3 * scale), 0, 1}});
    const svm::Model model = solve(samples, settings_of({.gamma = 1 / (scale * scale)}, 10)).model;
    svm::Field field(model, {.left = far + scale, .columns = 1, .rows = 1});
    REQUIRE(field.run(svm::no_pause));
    CHECK(field.values()[0] == near(std::exp(-0.7 * 0.7), 1e-5));
  }
}
