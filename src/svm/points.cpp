#include "svm/points.hpp"

#include <algorithm>
#include <numeric>

namespace svm {

Indices all_indices(std::size_t count) { return index_range(0, count); }

Indices index_range(std::size_t first, std::size_t count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), first);  // NOLINT(modernize-use-ranges): not in libc++ 20
  return indices;
}

Points::Points(std::size_t features, std::vector<double> coordinates)
    : features_(features),
      coordinates_(std::make_shared<const std::vector<double>>(std::move(coordinates))),
      rows_(all_indices(features == 0 ? 0 : coordinates_->size() / features)) {}

Points Points::subset(std::span<const std::size_t> chosen) const {
  Points result;
  result.features_ = features_;
  result.coordinates_ = coordinates_;
  result.rows_ = gather(rows_, chosen);
  return result;
}

std::vector<double> Points::coordinates() const {
  std::vector<double> result;
  result.reserve(size() * features_);
  for (std::size_t i = 0; i < size(); ++i) result.insert(result.end(), (*this)[i].begin(), (*this)[i].end());
  return result;
}

bool Points::operator==(const Points& other) const {
  if (size() != other.size() || features_ != other.features_) return false;
  if (coordinates_ == other.coordinates_ && rows_ == other.rows_) return true;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!std::ranges::equal((*this)[i], other[i])) return false;
  }
  return true;
}

Bounds bounds_of(const Points& points) {
  Bounds bounds{.low = std::vector<double>(points.features()), .high = {}};
  if (!points.empty()) std::ranges::copy(points[0], bounds.low.begin());
  bounds.high = bounds.low;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point x = points[i];
    for (std::size_t k = 0; k < x.size(); ++k) {
      bounds.low[k] = std::min(bounds.low[k], x[k]);
      bounds.high[k] = std::max(bounds.high[k], x[k]);
    }
  }
  return bounds;
}

}  // namespace svm
