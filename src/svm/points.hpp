#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace svm {

using Point = std::span<const double>;
using Indices = std::vector<std::size_t>;

/// 0, 1, …, count − 1.
Indices all_indices(std::size_t count);
/// first, first + 1, …: `count` of them.
Indices index_range(std::size_t first, std::size_t count);

/// A read-only list of points. Copies and subsets share the coordinates, so a fold or a model costs only indices.
class Points {
 public:
  Points() = default;
  /// `coordinates` holds one point after another.
  Points(std::size_t features, std::vector<double> coordinates);

  std::size_t size() const { return rows_.size(); }
  bool empty() const { return rows_.empty(); }
  std::size_t features() const { return features_; }
  Point operator[](std::size_t i) const { return {coordinates_->data() + (rows_[i] * features_), features_}; }

  Points subset(std::span<const std::size_t> chosen) const;
  /// A copy in the constructor's layout.
  std::vector<double> coordinates() const;

  bool operator==(const Points& other) const;

 private:
  std::size_t features_ = 0;
  std::shared_ptr<const std::vector<double>> coordinates_;
  Indices rows_;
};

/// The smallest box around some points, one entry per feature.
struct Bounds {
  std::vector<double> low;
  std::vector<double> high;
};

Bounds bounds_of(const Points& points);

/// values[chosen[0]], values[chosen[1]], …
template <typename Value>
std::vector<Value> gather(const std::vector<Value>& values, std::span<const std::size_t> chosen) {
  std::vector<Value> result;
  result.reserve(chosen.size());
  for (const std::size_t i : chosen) result.push_back(values[i]);
  return result;
}

}  // namespace svm
