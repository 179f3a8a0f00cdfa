#pragma once

#include <span>
#include <string>

#include "data/dataset.hpp"
#include "svm/training.hpp"

namespace data {

/// The features, then "class". The reader gives the same data set back.
std::string points_csv(const Dataset& dataset);

/// For each pair of classes and each of its rows: the row, counted from 0, its features and class, y, α, C, f and ξ.
/// `dataset` holds the rows that were trained on, in the user's own units.
std::string alphas_csv(const Dataset& dataset, std::span<const svm::TrainedPair> pairs);

}  // namespace data
