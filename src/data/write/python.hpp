#pragma once

#include "data/dataset.hpp"
#include "data/write/long_text.hpp"
#include "svm/training.hpp"

namespace data {

/// A script that holds the data and trains scikit-learn's SVC to the same optimum, whatever `settings.rule` is.
/// The rows are in the user's own units, and `test` may be empty.
LongText sklearn_script(const Dataset& training, const svm::Samples& test, const svm::Settings& settings,
                        bool standardise);

}  // namespace data
