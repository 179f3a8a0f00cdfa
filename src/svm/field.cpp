#include "svm/field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "svm/gram.hpp"

namespace svm {
namespace {

/// Support vectors taken at a time. Fixed slices keep the picture's digits independent of the budget.
constexpr std::size_t bumps_at_once = 64;

}  // namespace

Field::Field(Model model, const Grid& grid)
    : model_(std::move(model)), grid_(grid), values_(grid.columns * grid.rows, model_.shifted_bias) {}

Work Field::work_per_node(const Model& model) {
  const auto terms = static_cast<Work>(model.support.size());
  if (model.space.kernel.kind == KernelKind::linear) return 20;
  return model.space.kernel.kind == KernelKind::rbf ? 4 + terms : 20 + (16 * terms);
}

bool Field::run(Work budget) {
  const bool factors = model_.space.kernel.kind == KernelKind::rbf;
  const std::size_t total = factors ? model_.support.size() : grid_.rows;
  const Work each =
      factors ? static_cast<Work>(values_.size()) : work_per_node(model_) * static_cast<Work>(grid_.columns);
  const std::size_t slice = factors ? bumps_at_once : 1;
  for (; done_ < total && budget > 0; budget -= each * static_cast<Work>(slice)) {
    const std::size_t count = std::min(slice, total - done_);
    if (factors) {
      add_support(done_, count);
    } else {
      fill_rows(done_, count);
    }
    done_ += count;
  }
  return done_ == total;
}

void Field::add_support(std::size_t first, std::size_t count) {
  const std::span weights = std::span(model_.coefficients).subspan(first, count);
  // Large terms cancel more digits than single precision has to spare, and so does a kernel far narrower than the data.
  const bool small = std::ranges::all_of(weights, [](double weight) { return std::abs(weight) < 200; });
  const bool safe = small && fits_single(model_.space) && kernel_noise(model_.space, Precision::single) < 1e-5;
  const auto add = safe ? add_bumps<float> : add_bumps<double>;
  add(model_.space.kernel.gamma, model_.support.subset(index_range(first, count)), weights, grid_, values_);
}

void Field::fill_rows(std::size_t first, std::size_t count) {
  std::vector<double> nodes;
  nodes.reserve(2 * count * grid_.columns);
  for (std::size_t row = first; row < first + count; ++row) {
    for (std::size_t column = 0; column < grid_.columns; ++column) {
      nodes.push_back(grid_.left + (static_cast<double>(column) * grid_.step_x));
      nodes.push_back(grid_.bottom + (static_cast<double>(row) * grid_.step_y));
    }
  }
  std::ranges::copy(model_.decision(Points(2, std::move(nodes))), &values_[first * grid_.columns]);
}

}  // namespace svm
