#pragma once

#include <array>
#include <string_view>

#include "svm/training.hpp"
#include "text/message.hpp"

namespace data {

/// The public names, in the order of svm::KernelKind, svm::Rule and svm::Status.
constexpr std::array<std::string_view, 4> kernel_names{"linear", "rbf", "polynomial", "sigmoid"};
constexpr std::array<std::string_view, 5> rule_names{"second-order", "max-violation", "platt", "textbook",
                                                     "simplified"};
constexpr std::array<std::string_view, 4> status_names{"running", "converged", "step-limit", "stalled"};

constexpr int highest_degree = 100;

/// scikit-learn's default: 1 / (features × the variance of all values).
double scale_gamma(const svm::Points& x);

/// Names the first setting that is out of range.
text::Result<void> check_settings(const svm::Settings& settings);

/// Whether these samples can be trained on with those settings, and if not, why.
text::Result<void> check_trainable(const svm::Samples& samples, const svm::Settings& settings);

}  // namespace data
