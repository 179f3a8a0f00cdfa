#pragma once

#include <span>

#include "data/dataset.hpp"
#include "data/write/long_text.hpp"
#include "svm/training.hpp"

namespace data {

/// The features, then "class". The reader gives the same data set back. It must outlive the text.
LongText points_csv(const Dataset& dataset);

/// For each pair of classes and each of its rows: the row, counted from 0, its features and class, y, α, C, f and ξ.
/// `dataset` holds the rows that were trained on, in the user's own units. Both must outlive the text.
LongText alphas_csv(const Dataset& dataset, std::span<const svm::TrainedPair> pairs);

}  // namespace data
