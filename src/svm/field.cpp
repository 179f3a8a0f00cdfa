#include "svm/field.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "svm/kernel_rows.hpp"

namespace svm {
namespace {

/// rows[s][k] = exp(−γ(nodeₖ − centreₛ)²) along one axis, flushed to zero where it no longer counts.
template <typename Real>
std::vector<std::vector<Real>> bumps_along(const Kernel& kernel, double start, double step, std::size_t nodes,
                                           const std::vector<double>& centres) {
  std::vector<double> places(nodes);
  for (std::size_t k = 0; k < nodes; ++k) places[k] = start + (static_cast<double>(k) * step);
  const Points axis(1, std::move(places));
  const KernelRows<double> evaluator(FeatureSpace(kernel, axis), axis);
  std::vector<double> row(evaluator.row_size());
  std::vector<std::vector<Real>> rows(centres.size(), std::vector<Real>(nodes));
  for (std::size_t s = 0; s < centres.size(); ++s) {
    evaluator.compute(std::array{Point(&centres[s], 1)}, std::array{row.data()});
    for (std::size_t k = 0; k < nodes; ++k) rows[s][k] = static_cast<Real>(row[k] > 1e-16 ? row[k] : 0);
  }
  return rows;
}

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
  // Fixed slices keep the order of the sums, and so the picture, independent of the budget.
  const std::size_t slice = factors ? 16 : 1;
  const double weight = std::accumulate(model_.coefficients.begin(), model_.coefficients.end(), 0.0,
                                        [](double most, double c) { return std::max(most, std::abs(c)); });
  for (; done_ < total && budget > 0; budget -= each * static_cast<Work>(slice)) {
    const std::size_t count = std::min(slice, total - done_);
    if (!factors) {
      fill_rows(done_, count);
    } else if (weight < 1e3) {
      add_bumps<float>(done_, count);
    } else {
      add_bumps<double>(done_, count);
    }
    done_ += count;
  }
  return done_ == total;
}

/// On a grid, exp(−γ‖x − z‖²) is a bump along x times a bump along y: one product per node in place of one exp.
template <typename Real>
void Field::add_bumps(std::size_t first, std::size_t count) {
  std::vector<double> xs(count);
  std::vector<double> ys(count);
  for (std::size_t s = 0; s < count; ++s) {
    xs[s] = model_.support[first + s][0];
    ys[s] = model_.support[first + s][1];
  }
  auto across = bumps_along<Real>(model_.space.kernel, grid_.left, grid_.step_x, grid_.columns, xs);
  const auto upward = bumps_along<double>(model_.space.kernel, grid_.bottom, grid_.step_y, grid_.rows, ys);
  for (std::size_t row = 0; row < grid_.rows; ++row) {
    std::array<Real*, rows_at_once> block{};
    std::array<double, rows_at_once> weights{};
    std::size_t filled = 0;
    for (std::size_t s = 0; s < count; ++s) {
      if (upward[s][row] != 0) {
        block[filled] = across[s].data();
        weights[filled++] = model_.coefficients[first + s] * upward[s][row];
      }
      if (filled == rows_at_once || (filled > 0 && s + 1 == count)) {
        add_rows<Real>(std::span(block).first(filled), weights,
                       std::span(values_).subspan(row * grid_.columns, grid_.columns));
        filled = 0;
      }
    }
  }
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
