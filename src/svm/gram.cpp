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
  explicit ComputedGram(const Problem& problem) : problem_(problem), adder_(problem, problem.x) {}

  bool keeps_rows() const override { return false; }

  void focus(const Indices& members) override {
    members_ = problem_.x.subset(members);
    among_members_.emplace(problem_.space, members_);
  }

  Work fill_row(std::size_t member, std::span<double> row) override {
    if (!among_members_) return 0;
    row_.resize(among_members_->row_size());
    among_members_->compute(std::array{members_[member]}, std::array{row_.data()});
    std::ranges::copy(row_, row.begin());
    return 2 * slowdown<Real>() * kernel_work(problem_, members_.size());
  }

  Work add_some(Terms& terms, std::span<double> sums) override { return adder_.add_some(terms, sums); }

 private:
  const Problem& problem_;
  TermAdder<Real> adder_;
  Points members_;
  std::optional<KernelRows<Real>> among_members_;
  std::vector<Real> row_;
};

/// For many features: whole rows are computed in blocks, and kept.
template <typename Real>
class CachedGram final : public Gram {
 public:
  CachedGram(const Problem& problem, std::size_t bytes) : problem_(problem), cache_(problem.space, problem.x, bytes) {}

  bool keeps_rows() const override { return true; }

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

  Work add_some(Terms& terms, std::span<double> sums) override {
    const auto [points, weights] = terms.take_slice(kernel_work(problem_, problem_.size()));
    const std::int64_t before = cache_.rows_computed();
    for (std::size_t first = 0; first < points.size(); first += rows_at_once) {
      const std::size_t count = std::min(rows_at_once, points.size() - first);
      const auto rows = cache_.rows(std::span(points).subspan(first, count));
      add_rows<Real>(std::span(rows).first(count), std::span(weights).subspan(first, count), sums);
    }
    return work_since(before) + static_cast<Work>(2 * points.size() * sums.size());
  }

 private:
  Work work_since(std::int64_t rows_before) const {
    return (cache_.rows_computed() - rows_before) * slowdown<Real>() * kernel_work(problem_, problem_.size());
  }

  const Problem& problem_;
  KernelCache<Real> cache_;
  Indices members_;
};

template <typename Real>
std::unique_ptr<Gram> gram_in(const Problem& problem, std::size_t cache_bytes) {
  // The linear kernel's terms collapse into one, which beats stored rows when points far outnumber features.
  const bool collapses = problem.space.kernel.kind == KernelKind::linear && problem.size() > 20 * problem.x.features();
  if (problem.x.features() < many_features || collapses) return std::make_unique<ComputedGram<Real>>(problem);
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

bool fits_single(const FeatureSpace& space) {
  const double largest = std::max({space.largest_value(), space.squared_radius, space.kernel.gamma});
  return largest < 1e20 && std::min(space.largest_value(), space.squared_radius) > 1e-20;
}

}  // namespace svm
