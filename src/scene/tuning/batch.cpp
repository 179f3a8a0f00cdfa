#include "scene/tuning/batch.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace scene {
namespace {

/// Smaller is simpler: a flat boundary, a lower degree, a softer margin, a smoother kernel.
auto complexity(const svm::Settings& settings) {
  const svm::Kernel& kernel = settings.kernel;
  return std::tuple(kernel.kind != svm::KernelKind::linear, kernel.degree, settings.cost, kernel.gamma);
}

}  // namespace

Batch::Batch(svm::Samples training, svm::Samples test, std::vector<data::Trial> trials)
    : training_(std::move(training)), test_(std::move(test)), trials_(std::move(trials)), outcomes_(trials_.size()) {}

const data::Evaluation* Batch::evaluation(std::size_t k) const {
  const std::optional<Outcome>& outcome = outcomes_[k];
  return outcome && outcome->has_value() ? &**outcome : nullptr;
}

std::size_t Batch::finished() const {
  return static_cast<std::size_t>(std::ranges::count_if(outcomes_, [](const auto& one) { return one.has_value(); }));
}

std::optional<std::size_t> Batch::best() const {
  const auto rank = [&](std::size_t k) {
    return std::pair(evaluation(k)->validation_error, complexity(trials_[k].settings));
  };
  std::optional<std::size_t> leader;
  for (std::size_t k = 0; k < trials_.size(); ++k) {
    const data::Evaluation* result = evaluation(k);
    if (!result || !result->validation_error || result->status != svm::Status::converged) continue;
    if (!leader || rank(k) < rank(*leader)) leader = k;
  }
  return leader;
}

void Batch::stop(std::string cause) {
  stopped_ = true;
  cause_ = std::move(cause);
}

void Batch::resume() {
  stopped_ = false;
  cause_.clear();
}

std::optional<std::size_t> Batch::take() {
  while (next_ < trials_.size() && outcomes_[next_]) ++next_;
  if (stopped_ || next_ == trials_.size()) return std::nullopt;
  return next_++;
}

}  // namespace scene
