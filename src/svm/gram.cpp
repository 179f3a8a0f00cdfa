#include "svm/gram.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "svm/kernel_cache.hpp"

namespace svm {
namespace {

/// For cheap kernels: computing a value again is faster than having stored it.
template <typename Real>
class ComputedGram final : public Gram {
 public:
  explicit ComputedGram(const Problem& problem) : problem_(problem), all_(problem.space, problem.x) {}

  void focus(const Indices& members) override {
    members_ = problem_.x.subset(members);
    among_members_.emplace(problem_.space, members_);
  }

  Work fill_row(std::size_t member, std::span<double> row) override {
    if (among_members_) among_members_->compute(std::array{members_[member]}, std::array{row.data()});
    return 4 * kernel_work(problem_, members_.size());
  }

  Work add_terms(std::span<const std::size_t> points, std::span<const double> weights,
                 std::span<double> sums) override {
    all_.add_terms(problem_.x.subset(points), weights, sums);
    const bool one_row = problem_.space.kernel.kind == KernelKind::linear;
    return kernel_work(problem_, sums.size()) * static_cast<Work>((one_row ? 1 : points.size()) * sizeof(Real) / 4);
  }

  double row_noise() const override { return KernelRows<double>::rounding_error(problem_.space); }
  double term_noise() const override { return KernelRows<Real>::rounding_error(problem_.space); }

 private:
  const Problem& problem_;
  KernelRows<Real> all_;
  Points members_;
  std::optional<KernelRows<double>> among_members_;
};

/// For many features: whole rows are computed in blocks, and kept.
template <typename Real>
class CachedGram final : public Gram {
 public:
  CachedGram(const Problem& problem, std::size_t bytes) : problem_(problem), cache_(problem.space, problem.x, bytes) {}

  void focus(const Indices& members) override { members_ = members; }

  Work fill_row(std::size_t member, std::span<double> row) override {
    const std::int64_t before = cache_.rows_computed();
    // One row costs nearly as much as a block, so a miss brings along the rows likely to be wanted next.
    Indices block{members_[member]};
    if (!cache_.holds(block[0])) {
      for (const std::size_t i : members_) {
        if (block.size() < rows_at_once && i != block[0] && !cache_.holds(i)) block.push_back(i);
      }
    }
    const Real* whole = cache_.rows(block)[0];
    for (std::size_t k = 0; k < members_.size(); ++k) row[k] = whole[members_[k]];
    return work_since(before) + static_cast<Work>(4 * members_.size());
  }

  Work add_terms(std::span<const std::size_t> points, std::span<const double> weights,
                 std::span<double> sums) override {
    const std::int64_t before = cache_.rows_computed();
    for (std::size_t first = 0; first < points.size(); first += rows_at_once) {
      const std::size_t count = std::min(rows_at_once, points.size() - first);
      const auto rows = cache_.rows(points.subspan(first, count));
      add_rows<Real>(std::span(rows).first(count), weights.subspan(first, count), sums);
    }
    return work_since(before) + static_cast<Work>(2 * points.size() * sums.size());
  }

  double row_noise() const override { return term_noise(); }
  double term_noise() const override { return KernelRows<Real>::rounding_error(problem_.space); }

 private:
  Work work_since(std::int64_t rows_before) const {
    return (cache_.rows_computed() - rows_before) * kernel_work(problem_, problem_.size());
  }

  const Problem& problem_;
  KernelCache<Real> cache_;
  Indices members_;
};

template <typename Real>
std::unique_ptr<Gram> gram_in(const Problem& problem, std::size_t cache_bytes) {
  if (problem.x.features() < many_features) return std::make_unique<ComputedGram<Real>>(problem);
  return std::make_unique<CachedGram<Real>>(problem, cache_bytes);
}

}  // namespace

std::unique_ptr<Gram> Gram::of(const Problem& problem, Precision precision, std::size_t cache_bytes) {
  return precision == Precision::single ? gram_in<float>(problem, cache_bytes) : gram_in<double>(problem, cache_bytes);
}

double kernel_noise(const FeatureSpace& space, Precision precision) {
  return precision == Precision::single ? KernelRows<float>::rounding_error(space)
                                        : KernelRows<double>::rounding_error(space);
}

}  // namespace svm
