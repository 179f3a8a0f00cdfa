#pragma once

#include <cstdint>
#include <optional>

#include "svm/training.hpp"
#include "text/message.hpp"

namespace data {

constexpr std::size_t most_folds = 100;

/// One setting to try.
struct Trial {
  svm::Settings settings;
  bool standardise = false;
  /// 0 for no cross-validation. With fewer rows than folds, each row is a fold.
  std::size_t folds = 0;
  std::uint64_t fold_seed = 0;
};

/// Errors are shares, from 0 to 1.
struct Evaluation {
  /// Converged only if every fold's model is too.
  svm::Status status = svm::Status::converged;
  std::size_t support_vectors = 0;
  double training_error = 0;
  std::optional<double> test_error;
  std::optional<double> validation_error;
};

/// Trains and scores. `test` may be empty. Scaling is fitted on the rows that each model trains on, and no others.
text::Result<Evaluation> evaluate(const svm::Samples& training, const svm::Samples& test, const Trial& trial);

}  // namespace data
