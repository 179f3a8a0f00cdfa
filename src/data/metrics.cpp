#include "data/metrics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace data {

std::vector<svm::Indices> confusion_matrix(const svm::Indices& actual, const svm::Indices& predicted,
                                           std::size_t classes) {
  std::vector<svm::Indices> counts(classes, svm::Indices(classes));
  for (std::size_t i = 0; i < actual.size(); ++i) ++counts[actual[i]][predicted[i]];
  return counts;
}

std::size_t count_errors(const svm::Indices& actual, const svm::Indices& predicted) {
  std::size_t errors = 0;
  for (std::size_t i = 0; i < actual.size(); ++i) errors += actual[i] == predicted[i] ? 0 : 1;
  return errors;
}

double error_rate(const svm::Indices& actual, const svm::Indices& predicted) {
  return actual.empty() ? 0 : static_cast<double>(count_errors(actual, predicted)) / static_cast<double>(actual.size());
}

std::optional<Roc> roc_curve(const svm::Indices& actual, std::span<const double> scores, std::size_t positive) {
  const auto positives = static_cast<double>(std::ranges::count(actual, positive));
  const double negatives = static_cast<double>(actual.size()) - positives;
  if (positives == 0 || negatives == 0) return std::nullopt;
  // A kernel that overflows on a far test row gives NaN, which predicts negative and cannot be sorted.
  const auto score = [&](std::size_t row) { return std::isnan(scores[row]) ? -HUGE_VAL : scores[row]; };
  svm::Indices order = svm::all_indices(actual.size());
  std::ranges::sort(order, std::greater{}, score);

  Roc roc{.points = {{.false_positive_rate = 0, .true_positive_rate = 0, .threshold = HUGE_VAL}}, .area = 0};
  double hits = 0;
  double false_alarms = 0;
  for (std::size_t k = 0; k < order.size(); ++k) {
    ++(actual[order[k]] == positive ? hits : false_alarms);
    if (k + 1 < order.size() && score(order[k + 1]) == score(order[k])) continue;
    const RocPoint last = roc.points.back();
    const RocPoint next{false_alarms / negatives, hits / positives, score(order[k])};
    roc.area +=
        (next.false_positive_rate - last.false_positive_rate) * (next.true_positive_rate + last.true_positive_rate) / 2;
    roc.points.push_back(next);
  }
  return roc;
}

}  // namespace data
