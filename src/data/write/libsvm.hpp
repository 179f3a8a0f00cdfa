// Files for LIBSVM's own programs. Features count from 1.
#pragma once

#include <string>
#include <vector>

#include "data/scaling.hpp"
#include "data/write/long_text.hpp"
#include "svm/classifier.hpp"

namespace data {

/// LIBSVM's labels are whole numbers: the classes' own if all are, and if not their places in the order, from 0.
std::vector<int> libsvm_labels(const std::vector<std::string>& classes);

/// A model for svm-predict.
LongText libsvm_model(const svm::Classifier& classifier, const std::vector<std::string>& classes);

/// Rows for svm-train, svm-predict or svm-scale.
LongText libsvm_data(const svm::Samples& samples, const std::vector<std::string>& classes);

/// With this, `svm-scale -r` standardises as `scaling` does.
std::string libsvm_range(const Scaling& scaling);

}  // namespace data
