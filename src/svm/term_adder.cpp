#include "svm/term_adder.hpp"

#include <algorithm>
#include <utility>

namespace svm {
namespace {

/// Terms collapsed at a time.
constexpr std::size_t most_collapsed = 2048;
/// The features of this many points stay in the processor's cache while w passes over them.
constexpr std::size_t part_size = 512;

/// The cost of the lattice's features for so many points, and of their products with w.
Work features_work(const Grid& nodes, std::size_t points) {
  return 30 * static_cast<Work>(points) * static_cast<Work>(nodes.columns + nodes.rows);
}

Work products_work(const Grid& nodes, std::size_t points) {
  return static_cast<Work>(points) * static_cast<Work>(nodes.columns * nodes.rows) * 2 / 3;
}

Work collapse_work(const Grid& nodes, std::size_t terms) {
  return features_work(nodes, terms) + (2 * products_work(nodes, terms));
}

}  // namespace

Terms Terms::take(std::size_t count) {
  const auto kept = static_cast<std::ptrdiff_t>(size() - count);
  Terms taken{.points = {points.begin() + kept, points.end()}, .weights = {weights.begin() + kept, weights.end()}};
  points.resize(size() - count);
  weights.resize(size());
  return taken;
}

Terms Terms::take_slice(Work each) {
  constexpr Work slice_work = 4'000'000;
  const auto blocks = static_cast<std::size_t>(slice_work / each) / rows_at_once;
  return take(std::min(size(), rows_at_once * (blocks + 1)));
}

template <typename Real>
TermAdder<Real>::TermAdder(const Problem& problem, Points points)
    : problem_(problem),
      points_(std::move(points)),
      rows_(problem.space, points_),
      lattice_(Lattice<Real>::around(problem.space.kernel, problem.x)),
      regret_(lattice_ ? -features_work(lattice_->nodes(), points_.size()) : 0) {}

template <typename Real>
Work TermAdder<Real>::add_some(Terms& terms, std::span<double> sums) {
  if (!lattice_) return add_by_rows(terms, sums);
  const Grid& nodes = lattice_->nodes();
  const std::size_t count = std::min(terms.size(), most_collapsed);
  const Work by_rows = slowdown<Real>() * kernel_work(problem_, points_.size()) * static_cast<Work>(count);
  const Work saving = by_rows - collapse_work(nodes, count) - (slowdown<Real>() * products_work(nodes, points_.size()));
  if (saving <= 0) return add_by_rows(terms, sums);
  if (regret_ + saving > 0) return add_by_lattice(*lattice_, terms, sums);
  const Work work = add_by_rows(terms, sums);
  regret_ += static_cast<Work>(static_cast<double>(saving) * static_cast<double>(work) / static_cast<double>(by_rows));
  return work;
}

template <typename Real>
Work TermAdder<Real>::add_by_rows(Terms& terms, std::span<double> sums) {
  const Work row = slowdown<Real>() * kernel_work(problem_, points_.size() + 16);
  const bool collapses = problem_.space.kernel.kind == KernelKind::linear;
  const Terms slice = collapses ? terms.take(std::min(terms.size(), most_collapsed)) : terms.take_slice(row);
  rows_.add_terms(problem_.x.subset(slice.points), slice.weights, sums);
  return collapses ? 4 * (row + kernel_work(problem_, slice.size())) : row * static_cast<Work>(slice.size());
}

/// One part of the points at a time. The terms stay in the list until they have reached the last.
template <typename Real>
Work TermAdder<Real>::add_by_lattice(const Lattice<Real>& lattice, Terms& terms, std::span<double> sums) {
  const std::size_t count = std::min(terms.size(), most_collapsed);
  const std::size_t first = next_part_ * part_size;
  const std::size_t size = std::min(part_size, points_.size() - first);
  Work work = slowdown<Real>() * products_work(lattice.nodes(), size);
  if (next_part_ == 0) {
    w_ = lattice.collapse(problem_.x.subset(std::span(terms.points).last(count)), std::span(terms.weights).last(count));
    work += collapse_work(lattice.nodes(), count);
    regret_ = 0;
  }
  if (next_part_ == parts_.size()) {
    parts_.push_back(lattice.features_of(points_.subset(index_range(first, size))));
    work += features_work(lattice.nodes(), size);
  }
  Lattice<Real>::add_products(w_, parts_[next_part_++], sums.subspan(first, size));
  if (first + size == points_.size()) {
    terms.take(count);
    next_part_ = 0;
  }
  return work;
}

template class TermAdder<float>;
template class TermAdder<double>;

}  // namespace svm
