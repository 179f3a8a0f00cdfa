// The experiments of Machine Learning in Action, chapter 6. The optima are scikit-learn's, good to five digits.
#include <cmath>

#include "support/problems.hpp"

using namespace support;

namespace {

const auto needs_textbook = [] { return doctest::skip(textbook_folder().empty()); };

svm::Settings linear_homework() { return settings_of({.kind = KernelKind::linear}, 0.6, 1e-3); }

}  // namespace

TEST_CASE("testSet's optimum" * needs_textbook()) {
  const svm::Solution solution = solve(textbook_samples("testSet.txt"), settings_of({.kind = KernelKind::linear}, 0.6));
  CHECK(solution.dual == near(0.368749, 1e-6));
  CHECK(solution.model.b() == near(-3.83785, 1e-5));
  CHECK(solution.model.support_rows == svm::Indices{17, 29, 55});
  CHECK(solution.model.w()[0] == near(0.81440, 1e-5));
  CHECK(solution.model.w()[1] == near(-0.27250, 1e-5));
  CHECK(solution.margin() == near(2.32890, 1e-5));
}

TEST_CASE("testSetRBF's optima" * needs_textbook()) {
  struct Row {
    double gamma, dual, b;
    std::size_t support, errors;
  };
  const svm::Samples test = textbook_samples("testSetRBF2.txt");
  for (const Row row : {Row{1 / (1.3 * 1.3), 264.330, -11.068, 7, 1}, Row{1 / (0.1 * 0.1), 23.5320, -0.32436, 84, 4},
                        Row{1 / (2 * 0.09 * 0.09), 18.8658, -0.38307, 79, 5}}) {
    svm::Training training(textbook_samples("testSetRBF.txt"), settings_of({.gamma = row.gamma}, 200));
    CHECK(training.run(svm::no_pause) == svm::Status::converged);
    const svm::Solution& solution = training.pairs()[0].solution;
    CHECK(solution.dual == near(row.dual, 1e-5));
    CHECK(solution.model.b() == near(row.b, 5e-5));
    CHECK(solution.model.support.size() == row.support);
    const svm::Indices predicted = training.classifier().predict(test.x);
    std::size_t errors = 0;
    for (std::size_t i = 0; i < test.size(); ++i) errors += predicted[i] == test.labels[i] ? 0 : 1;
    CHECK(errors == row.errors);
  }
}

TEST_CASE("the textbook's rule stalls, often at the b that homework prints" * needs_textbook()) {
  const svm::Samples samples = textbook_samples("testSet.txt");
  svm::Settings settings = linear_homework();
  settings.rule = svm::Rule::textbook;
  int as_published = 0;
  for (settings.seed = 0; settings.seed < 40; ++settings.seed) {
    const svm::Solution solution = solve(samples, settings);
    CHECK(solution.status == svm::Status::stalled);
    if (std::abs(solution.model.b() + 2.89902) > 5e-6) continue;
    ++as_published;
    CHECK(solution.model.support.size() == 9);
    CHECK(solution.dual == near(0.1224, 1e-4));
  }
  CHECK(as_published >= 10);
}

TEST_CASE("the complete rules reach testSet's optimum" * needs_textbook()) {
  svm::Settings settings = linear_homework();
  for (const svm::Rule rule : {svm::Rule::platt, svm::Rule::max_violation, svm::Rule::second_order}) {
    settings.rule = rule;
    const svm::Solution solution = solve(textbook_samples("testSet.txt"), settings);
    CHECK(solution.status == svm::Status::converged);
    CHECK(solution.dual == near(0.368749, 1e-6));
  }
}

TEST_CASE("the homework's values" * needs_textbook()) {
  const svm::Samples samples = textbook_samples("testSet.txt");
  const svm::Stepper stepper(problem_of(samples, linear_homework()), {}, svm::Rule::textbook, 0);
  const svm::Step step = stepper.plan({.i = 25, .j = 30}).step;
  CHECK(step.i.error == -1);
  CHECK(step.j.error == 1);

  const svm::Dual first_five(problem_of(samples.subset(svm::all_indices(5)), linear_homework()));
  svm::TextbookRule rule{.random = svm::Random(0), .seen = std::vector(5, true)};
  const svm::Choice choice =
      rule.choose({.dual = first_five, .bias = 0, .tolerance = 1e-3, .goal = 1e-3, .second_order_partner = {}})
          .value_or(svm::Choice{});
  CHECK(choice.i == 0);
  CHECK(choice.j == 2);

  // These multipliers do not balance, so w is taken from zero itself.
  svm::Problem rows = problem_of(samples.subset(svm::Indices{50, 51, 52, 53, 54}), linear_homework());
  rows.space.origin = {0, 0};
  const std::vector<double> w = svm::Model(rows, std::array{0.0, 0.0, 0.08999025, 0.0, 0.04439791}, 0).w();
  CHECK(w[0] == near(-0.02568303, 1e-7));
  CHECK(w[1] == near(0.04319313, 1e-7));

  CHECK(svm::Kernel{.gamma = 1 / (2 * 0.8 * 0.8)}(samples.x[0], samples.x[1]) == near(0.6212017, 1e-7));
  CHECK(svm::Kernel{.gamma = 1 / (0.8 * 0.8)}(samples.x[0], samples.x[1]) == near(0.3858916, 1e-7));
}
