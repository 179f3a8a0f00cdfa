// What must hold of every problem. PROPERTY_CASES sets how many are drawn, and PROPERTY_FIRST the first seed.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "data/settings.hpp"
#include "support/problems.hpp"
#include "support/random_problems.hpp"

using namespace support;

namespace {

#ifdef __EMSCRIPTEN__
constexpr std::uint64_t quick_count = 1000;
#else
constexpr std::uint64_t quick_count = 40;  // the sanitizers are fifty times slower
#endif

std::uint64_t number_in(const char* variable, std::uint64_t fallback) {
  const char* text = std::getenv(variable);
  return text == nullptr ? fallback : std::strtoull(text, nullptr, 10);
}

/// The linear kernel's problem is the same from any origin, and only near the data can plain arithmetic check it.
svm::Problem near_origin(svm::Problem problem) {
  if (problem.space.kernel.kind != KernelKind::linear) return problem;
  std::vector<double> values = problem.x.coordinates();
  for (std::size_t k = 0; k < values.size(); ++k) values[k] -= problem.space.origin[k % problem.x.features()];
  problem.x = svm::Points(problem.x.features(), values);
  return problem;
}

/// The rounding in a sum over all the terms, were every α at its bound.
double rounding_at_worst(const svm::Problem& problem) {
  const double total = std::accumulate(problem.upper.begin(), problem.upper.end(), 0.0);
  return total * svm::kernel_noise(problem.space, svm::Precision::twice);
}

void check_solution(const svm::TrainedPair& pair, const svm::Options& options) {
  const svm::Problem problem = near_origin(pair.problem);
  const svm::Solution& solution = pair.solution;
  const svm::Kernel& kernel = problem.space.kernel;
  INFO(problem.size(), " × ", problem.x.features(), ", kernel ", static_cast<int>(kernel.kind), ", gamma ",
       kernel.gamma, ", degree ", kernel.degree, ", coef0 ", kernel.coef0, ", squared radius ",
       problem.space.squared_radius, ", C ", problem.upper[0], ", steps ", solution.steps);
  check_feasible(problem, solution.alphas);
  CHECK(solution.steps <= options.max_steps);
  CHECK(std::isfinite(solution.dual + solution.primal + solution.model.b()));
  const bool easy = rounding_at_worst(problem) < options.tolerance / 100;
  if (easy) CHECK(solution.status != svm::Status::stalled);
  if (solution.status != svm::Status::converged) return;
  CHECK(plain_violation(problem, solution.alphas) <= options.tolerance);

  // The next warm start relies on the doubts being honest.
  const std::vector<double> sums = plain_sums(problem, solution.alphas);
  double beyond_doubt = 0;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const double error = std::abs(solution.decisions[i] - solution.model.shifted_bias - sums[i]);
    beyond_doubt = std::max(beyond_doubt, error - solution.doubts[i]);
  }
  CHECK(beyond_doubt <= 1e-14 + (4 * rounding_at_worst(problem)));
}

/// On a concave objective, a point within the tolerance of KKT is within tolerance × distance of any other's value.
void check_agreement(const svm::TrainedPair& warm, const svm::Solution& cold, double tolerance) {
  const svm::Kernel& kernel = warm.problem.space.kernel;
  if (kernel.kind == KernelKind::sigmoid || (kernel.kind == KernelKind::polynomial && kernel.coef0 < 0)) return;
  if (warm.solution.status != svm::Status::converged || cold.status != svm::Status::converged) return;
  double allowed = 0;
  for (std::size_t i = 0; i < cold.alphas.size(); ++i) {
    const double rounding = 1e-14 + rounding_at_worst(warm.problem) + cold.doubts[i] + warm.solution.doubts[i];
    allowed += tolerance * std::abs(warm.solution.alphas[i] - cold.alphas[i]);
    allowed += rounding * (warm.solution.alphas[i] + cold.alphas[i]);
  }
  // What rounding leaves of Σ αy shifts the objective by b times as much.
  const auto balance = [&](const svm::Solution& solution) { return svm::dot(solution.alphas, warm.problem.y); };
  allowed += std::abs(cold.model.shifted_bias * (balance(warm.solution) - balance(cold)));
  CHECK(std::abs(warm.solution.dual - cold.dual) <= allowed);
}

/// `predict` takes a short cut in single precision, which must never show. Points on the boundary test it hardest.
void check_predictions(const Task& task, const svm::Classifier& classifier) {
  const svm::Point first = task.samples.x[0];
  const svm::Point second = task.samples.x[1];
  double inside = 0;
  double outside = 1;
  std::vector<double> path;
  for (int halvings = 0; halvings < 28; ++halvings) {
    const double share = std::midpoint(inside, outside);
    std::vector<double> place(first.size());
    for (std::size_t k = 0; k < place.size(); ++k) place[k] = std::lerp(first[k], second[k], share);
    path.insert(path.end(), place.begin(), place.end());
    (classifier.decisions(svm::Points(place.size(), place))[0] >= 0 ? inside : outside) = share;
  }
  const svm::Points points(first.size(), path);
  svm::Indices expected;
  for (const double decision : classifier.decisions(points)) expected.push_back(decision >= 0 ? 1 : 0);
  CHECK(classifier.predict(points) == expected);
}

svm::TrainedPair train_pair(const Task& task, std::vector<svm::TrainedPair> previous = {}) {
  const bool cold = previous.empty();
  svm::Training training(task.samples, task.settings, std::move(previous));
  REQUIRE(training.run(svm::no_pause) != svm::Status::running);
  if (cold) check_predictions(task, training.classifier());
  return training.pairs()[0];
}

/// Returns how the cold solve ended, or nothing if that seed's problem cannot be trained.
std::optional<svm::Status> check_seed(std::uint64_t seed) {
  INFO("PROPERTY_FIRST=", seed);
  svm::Random random(seed);
  const Task task = random_task(random);
  const Task edited = random_edit(random, task);
  const auto is_trainable = [](const Task& some) { return data::check_trainable(some.samples, some.settings); };
  if (!is_trainable(task) || !is_trainable(edited)) return std::nullopt;
  const svm::Options& options = task.settings.options;
  const svm::TrainedPair cold = train_pair(task);
  check_solution(cold, options);

  // There and back, so that one warm start builds on another.
  const svm::TrainedPair there = train_pair(edited, {cold});
  const svm::TrainedPair back = train_pair(task, {there});
  check_solution(there, options);
  check_solution(back, options);
  check_agreement(back, cold.solution, options.tolerance);
  return cold.solution.status;
}

}  // namespace

TEST_CASE("Σ αy ends at zero even where each mending leaves rounding of its own") {
  CHECK(check_seed(36384).has_value());
}

TEST_CASE("random problems end with a true status, cold and warm alike") {
  const std::uint64_t first = number_in("PROPERTY_FIRST", 0);
  const std::uint64_t count = number_in("PROPERTY_CASES", quick_count);
  std::array<std::uint64_t, data::status_names.size()> endings{};
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    if (const auto status = check_seed(seed)) ++endings[std::to_underlying(*status)];
  }
  if (count > quick_count)
    MESSAGE(endings[1], " converged, ", endings[2], " reached the step limit, ", endings[3], " stalled");
}
