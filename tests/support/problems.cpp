#include "support/problems.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <limits>

namespace support {

svm::Samples samples_of(const std::vector<std::vector<double>>& rows) {
  std::vector<double> coordinates;
  svm::Indices labels;
  for (const auto& row : rows) {
    coordinates.insert(coordinates.end(), row.begin(), row.end() - 1);
    labels.push_back(row.back() > 0 ? 1 : 0);
  }
  return {.x = svm::Points(rows[0].size() - 1, coordinates), .labels = labels};
}

svm::Samples random_samples(svm::Random& random, std::size_t count, std::size_t features) {
  std::vector<std::vector<double>> rows(count);
  for (std::size_t i = 0; i < count; ++i) {
    const double side = i % 2 == 0 ? 1 : -1;
    for (std::size_t k = 0; k < features; ++k) rows[i].push_back(random.normal());
    rows[i].back() += side + std::sin(2 * rows[i][0]);
    rows[i].push_back(side);
  }
  return samples_of(rows);
}

svm::Settings settings_of(const svm::Kernel& kernel, double cost, double tolerance) {
  svm::Settings settings;
  settings.kernel = kernel;
  settings.cost = cost;
  settings.options.tolerance = tolerance;
  return settings;
}

svm::Problem problem_of(const svm::Samples& samples, const svm::Settings& settings) {
  return svm::pair_problem(samples, {}, settings, svm::FeatureSpace(settings.kernel, samples.x)).problem;
}

svm::Solution solve(const svm::Samples& samples, const svm::Settings& settings) {
  svm::Training training(samples, settings);
  training.run(svm::no_pause);
  return training.pairs()[0].solution;
}

double plain_kernel(const svm::Kernel& kernel, svm::Point x, svm::Point z) {
  double product = 0;
  double distance = 0;
  const double* a = x.data();
  const double* b = z.data();
  for (std::size_t k = x.size(); k-- > 0;) {
    product += a[k] * b[k];
    distance += (a[k] - b[k]) * (a[k] - b[k]);
  }
  switch (kernel.kind) {
    case KernelKind::rbf: return std::exp(-kernel.gamma * distance);
    case KernelKind::polynomial: return std::pow((kernel.gamma * product) + kernel.coef0, kernel.degree);
    case KernelKind::sigmoid: return std::tanh((kernel.gamma * product) + kernel.coef0);
    case KernelKind::linear: break;
  }
  return product;
}

std::vector<double> plain_sums(const svm::Problem& problem, const std::vector<double>& alphas) {
  std::vector<double> sums(problem.size());
  for (std::size_t j = 0; j < alphas.size(); ++j) {
    if (alphas[j] == 0) continue;
    const svm::Point centre = problem.x[j];
    for (std::size_t i = 0; i < sums.size(); ++i) {
      sums[i] += alphas[j] * problem.y[j] * plain_kernel(problem.space.kernel, problem.x[i], centre);
    }
  }
  return sums;
}

double plain_objective(const svm::Problem& problem, const std::vector<double>& alphas) {
  const std::vector<double> sums = plain_sums(problem, alphas);
  double objective = 0;
  for (std::size_t i = 0; i < sums.size(); ++i) objective += alphas[i] * (1 - (problem.y[i] * sums[i] / 2));
  return objective;
}

double plain_violation(const svm::Problem& problem, const std::vector<double>& alphas) {
  const std::vector<double> sums = plain_sums(problem, alphas);
  double least_b = -std::numeric_limits<double>::infinity();
  double most_b = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const double on_margin = problem.y[i] - sums[i];
    const bool outside_or_on = alphas[i] < problem.upper[i];
    const bool inside_or_on = alphas[i] > 0;
    if (problem.y[i] > 0 ? outside_or_on : inside_or_on) least_b = std::max(least_b, on_margin);
    if (problem.y[i] > 0 ? inside_or_on : outside_or_on) most_b = std::min(most_b, on_margin);
  }
  return least_b - most_b;
}

void check_feasible(const svm::Problem& problem, const std::vector<double>& alphas) {
  double balance = 0;
  double total = 0;
  bool in_box = true;
  for (std::size_t i = 0; i < alphas.size(); ++i) {
    in_box = in_box && alphas[i] >= 0 && alphas[i] <= problem.upper[i];
    balance += alphas[i] * problem.y[i];
    total += alphas[i];
  }
  CHECK(in_box);
  CHECK(std::abs(balance) <= 1e-11 * total);
}

std::string textbook_folder() {
  const char* folder = std::getenv("TEXTBOOK_DATA");
  return folder == nullptr ? "" : folder;
}

svm::Samples textbook_samples(const std::string& name) {
  std::ifstream file(textbook_folder() + "/" + name);
  std::vector<std::vector<double>> rows;
  for (std::vector<double> row(3); file >> row[0] >> row[1] >> row[2];) rows.push_back(row);
  return samples_of(rows);
}

}  // namespace support
