// Seeded divisions of rows that keep the classes' shares. Links store the seed, so the results must never change.
#pragma once

#include <cstdint>
#include <vector>

#include "svm/classifier.hpp"

namespace data {

/// Both in the rows' own order.
struct Split {
  svm::Indices training;
  svm::Indices test;
};

/// Holds out about `test_share` of each class, but never its last row.
Split stratified_split(const svm::Samples& samples, double test_share, std::uint64_t seed);

/// Each row is a test row of one fold. The folds' sizes differ by at most one, in all and in each class.
std::vector<Split> stratified_folds(const svm::Samples& samples, std::size_t folds, std::uint64_t seed);

}  // namespace data
