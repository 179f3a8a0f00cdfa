#include "scene/tuning/plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/numbers.hpp"

namespace scene {
namespace {

using enum svm::KernelKind;

/// Rungs `first` to `last` of the ladder …, 0.1, 0.3, 1, 3, 10, …, counted from the one nearest to `centre`.
std::vector<double> ladder(double centre, int first, int last, int stride = 1) {
  const auto middle = static_cast<int>(std::lround(2 * std::clamp(std::log10(centre), -80.0, 80.0)));
  std::vector<double> values;
  for (int rung = middle + first; rung <= middle + last; rung += stride) {
    values.push_back(text::round_to_digits(std::pow(10.0, rung / 2.0), 1));
  }
  return values;
}

/// RBF measures distances. The others multiply points, and a large product makes them wild, so they start lower.
double usual_gamma(svm::KernelKind kind, DataScale scale) { return kind == rbf ? 1 / scale.spread : 0.1 / scale.reach; }

/// The linear kernel has no γ, so RBF stands in for it.
svm::Kernel with_gamma(svm::Kernel kernel, double gamma) {
  if (kernel.kind == linear) kernel.kind = rbf;
  kernel.gamma = gamma;
  return kernel;
}

std::vector<double> gammas_for(const Scene& scene, DataScale scale, int rungs) {
  return ladder(usual_gamma(with_gamma(scene.kernel, 0).kind, scale), -rungs, rungs);
}

Plan grid_plan(const Scene& scene, DataScale scale) {
  const std::vector<double> gammas = gammas_for(scene, scale, 4);
  Plan plan{.candidates = {}, .width = gammas.size()};
  for (const double cost : ladder(1, -2, 8, 2)) {
    for (const double gamma : gammas) plan.candidates.push_back(Candidate::of(with_gamma(scene.kernel, gamma), cost));
  }
  return plan;
}

std::vector<Candidate> swept_candidates(const Scene& scene, DataScale scale) {
  constexpr int highest_degree = 8;
  std::vector<Candidate> candidates;
  svm::Kernel kernel = scene.kernel;
  switch (scene.viewing.tuning.swept) {
    case Parameter::cost:
      // For the linear kernel, data ten times as large act like a hundred times the C.
      for (const double cost : ladder(kernel.kind == linear ? 1 / scale.spread : 1, -4, 8)) {
        candidates.push_back(Candidate::of(kernel, cost));
      }
      break;
    case Parameter::gamma:
      for (const double gamma : gammas_for(scene, scale, 6)) {
        candidates.push_back(Candidate::of(with_gamma(kernel, gamma), scene.cost));
      }
      break;
    case Parameter::degree:
      kernel.kind = polynomial;
      for (kernel.degree = 1; kernel.degree <= highest_degree; ++kernel.degree) {
        candidates.push_back(Candidate::of(kernel, scene.cost));
      }
      break;
  }
  return candidates;
}

Plan sweep_plan(const Scene& scene, DataScale scale) {
  Plan plan{.candidates = swept_candidates(scene, scale)};
  plan.width = plan.candidates.size();
  for (const Candidate& other : {Candidate::of({.kind = linear}, scene.cost), Candidate::of(scene)}) {
    if (!std::ranges::contains(plan.candidates, other)) plan.candidates.push_back(other);
  }
  return plan;
}

}  // namespace

Candidate Candidate::of(svm::Kernel kernel, double cost) {
  if (kernel.kind == linear) kernel.gamma = 0;
  if (kernel.kind == linear || kernel.kind == rbf) kernel.coef0 = 0;
  if (kernel.kind != polynomial) kernel.degree = 0;
  return {.kernel = kernel, .cost = cost};
}

double Candidate::value(Parameter parameter) const {
  return std::array{cost, kernel.gamma, static_cast<double>(kernel.degree)}[std::to_underlying(parameter)];
}

void Candidate::apply_to(Scene& scene) const {
  scene.cost = cost;
  scene.kernel.kind = kernel.kind;
  if (kernel.kind != linear) scene.kernel.gamma = kernel.gamma;
  if (kernel.kind == polynomial) scene.kernel.degree = kernel.degree;
}

DataScale scale_of(const svm::Points& x) {
  // Evenly spaced rows are enough to find a power of ten.
  constexpr std::size_t most_values = 1'000'000;
  const std::size_t stride = 1 + (x.size() * x.features() / most_values);
  std::vector<double> mean(x.features());
  double count = 0;
  double squares = 0;
  for (std::size_t i = 0; i < x.size(); i += stride) {
    ++count;
    for (std::size_t k = 0; k < mean.size(); ++k) {
      const double offset = x[i][k] - mean[k];
      mean[k] += offset / count;
      squares += offset * (x[i][k] - mean[k]);
    }
  }
  if (!(squares > 0)) return {};
  return {.spread = squares / count, .reach = (squares / count) + svm::dot(mean, mean)};
}

Plan plan_for(const Scene& scene, DataScale scale) {
  return scene.viewing.tuning.search == Search::grid ? grid_plan(scene, scale) : sweep_plan(scene, scale);
}

}  // namespace scene
