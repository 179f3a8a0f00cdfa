#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <list>
#include <memory>
#include <span>
#include <vector>

#include "svm/kernel_rows.hpp"

namespace svm {

/// Rows of the kernel matrix, computed on demand. When it is full, the row unused for longest makes room.
template <typename Real>
class KernelCache {
 public:
  KernelCache(const FeatureSpace& space, const Points& points, std::size_t bytes)
      : points_(points),
        rows_(space, points),
        capacity_(std::max(2 * rows_at_once, bytes / (sizeof(Real) * std::max<std::size_t>(rows_.row_size(), 1)))),
        places_(points.size(), entries_.end()) {}

  KernelCache(const KernelCache&) = delete;
  KernelCache& operator=(const KernelCache&) = delete;

  bool holds(std::size_t i) const { return places_[i] != entries_.end(); }
  std::int64_t rows_computed() const { return rows_computed_; }

  /// The rows of at most `rows_at_once` points. They stay valid through the next call.
  std::array<Real*, rows_at_once> rows(std::span<const std::size_t> wanted) {
    std::array<Real*, rows_at_once> result{};
    std::array<Point, rows_at_once> missing_centres;
    std::array<Real*, rows_at_once> missing_rows{};
    std::size_t missing = 0;
    for (std::size_t r = 0; r < wanted.size(); ++r) {
      const bool held = holds(wanted[r]);
      result[r] = bring_to_front(wanted[r]);
      if (held) continue;
      missing_centres[missing] = points_[wanted[r]];
      missing_rows[missing++] = result[r];
    }
    if (missing > 0) rows_.compute(std::span(missing_centres).first(missing), missing_rows);
    rows_computed_ += static_cast<std::int64_t>(missing);
    return result;
  }

  const Real* row(std::size_t i) { return rows({&i, 1})[0]; }

 private:
  using Values = Real[];  // NOLINT(modernize-avoid-c-arrays): a vector would first fill itself with zeros
  struct Entry {
    std::size_t point = 0;
    std::unique_ptr<Values> values;
  };

  Real* bring_to_front(std::size_t i) {
    if (!holds(i)) {
      if (entries_.size() < capacity_) {
        entries_.push_back({.point = i, .values = std::make_unique_for_overwrite<Values>(rows_.row_size())});
      }
      places_[entries_.back().point] = entries_.end();
      entries_.back().point = i;
      places_[i] = std::prev(entries_.end());
    }
    entries_.splice(entries_.begin(), entries_, places_[i]);
    return entries_.front().values.get();
  }

  Points points_;
  KernelRows<Real> rows_;
  std::size_t capacity_;
  std::int64_t rows_computed_ = 0;
  /// The most recently used comes first.
  std::list<Entry> entries_;
  std::vector<typename std::list<Entry>::iterator> places_;
};

}  // namespace svm
