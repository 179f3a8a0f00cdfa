#include "data/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace data {
namespace {

std::vector<double> column_means(const svm::Points& points, auto term) {
  std::vector<double> sums(points.features());
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += term(points[i][k], k);
  }
  for (double& sum : sums) sum /= static_cast<double>(std::max<std::size_t>(points.size(), 1));
  return sums;
}

}  // namespace

svm::Points Scaling::apply(const svm::Points& points) const {
  std::vector<double> values = points.coordinates();
  for (std::size_t first = 0; first < values.size(); first += mean.size()) {
    for (std::size_t k = 0; k < mean.size(); ++k) values[first + k] = (values[first + k] - mean[k]) / deviation[k];
  }
  return {points.features(), std::move(values)};
}

Scaling fit_scaling(const svm::Points& training) {
  // Measured from the first row, a constant feature's mean is exact, and its variance exactly 0.
  std::vector<double> mean = column_means(training, [&](double x, std::size_t k) { return x - training[0][k]; });
  for (std::size_t k = 0; k < mean.size() && !training.empty(); ++k) mean[k] += training[0][k];
  std::vector<double> deviation =
      column_means(training, [&](double x, std::size_t k) { return (x - mean[k]) * (x - mean[k]); });
  for (std::size_t k = 0; k < mean.size(); ++k) {
    // svm-scale is told mean and mean + deviation, and subtracts them. Rounding alike, the two divide by the same
    // number.
    const double high = mean[k] + (deviation[k] > 0 ? std::sqrt(deviation[k]) : 1);
    deviation[k] = std::max(high, std::nextafter(mean[k], HUGE_VAL)) - mean[k];
  }
  return {.mean = std::move(mean), .deviation = std::move(deviation)};
}

bool differ_in_scale(const svm::Points& points) {
  // By range: a pixel that is seldom inked has a tiny deviation, but the same scale as the others.
  const svm::Bounds bounds = svm::bounds_of(points);
  double narrowest = HUGE_VAL;
  double widest = 0;
  for (std::size_t k = 0; k < points.features(); ++k) {
    const double range = bounds.high[k] - bounds.low[k];
    if (range > 0) narrowest = std::min(narrowest, range);
    widest = std::max(widest, range);
  }
  return widest > 10 * narrowest;
}

}  // namespace data
