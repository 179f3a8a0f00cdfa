#include "data/splits.hpp"

#include <algorithm>
#include <cmath>

#include "svm/random.hpp"

namespace data {
namespace {

std::vector<svm::Indices> shuffled_classes(const svm::Samples& samples, std::uint64_t seed) {
  std::vector<svm::Indices> classes(samples.class_sizes().size());
  for (std::size_t row = 0; row < samples.size(); ++row) classes[samples.labels[row]].push_back(row);
  svm::Random random(seed);
  for (svm::Indices& rows : classes) random.shuffle(rows);
  return classes;
}

Split hold_out(const svm::Indices& parts, std::size_t held) {
  Split split;
  for (std::size_t row = 0; row < parts.size(); ++row)
    (parts[row] == held ? split.test : split.training).push_back(row);
  return split;
}

}  // namespace

Split stratified_split(const svm::Samples& samples, double test_share, std::uint64_t seed) {
  svm::Indices parts(samples.size());
  for (const svm::Indices& rows : shuffled_classes(samples, seed)) {
    const double wanted = std::round(test_share * static_cast<double>(rows.size()));
    for (std::size_t k = 0; static_cast<double>(k) < wanted && k + 1 < rows.size(); ++k) parts[rows[k]] = 1;
  }
  return hold_out(parts, 1);
}

std::vector<Split> stratified_folds(const svm::Samples& samples, std::size_t folds, std::uint64_t seed) {
  svm::Indices parts(samples.size());
  std::size_t dealt = 0;
  for (const svm::Indices& rows : shuffled_classes(samples, seed)) {
    for (const std::size_t row : rows) parts[row] = dealt++ % folds;
  }
  std::vector<Split> splits(folds);
  for (std::size_t fold = 0; fold < folds; ++fold) splits[fold] = hold_out(parts, fold);
  return splits;
}

}  // namespace data
