// How well a trained model does on its own rows and on the test rows.
#pragma once

#include <memory>
#include <optional>

#include "data/metrics.hpp"
#include "scene/preparation.hpp"
#include "svm/training.hpp"

namespace scene {

inline bool is_in(svm::ClassPair classes, std::size_t label) {
  return label == classes.negative || label == classes.positive;
}

/// All that a finished training gives. It works in the solver's units.
struct Trained {
  std::shared_ptr<const Prepared> data;
  /// One for each two classes that have training points. Their `rows` are rows of the scene's data.
  std::vector<svm::TrainedPair> pairs;
  svm::Classifier classifier;
  svm::Status status = svm::Status::converged;
};

struct Scores {
  std::shared_ptr<const Trained> trained;
  /// The open pair, which lies in `trained`.
  const svm::TrainedPair* pair = nullptr;
  /// By row of the scene's data: the class that wins the vote, and the open pair's f.
  svm::Indices predicted;
  std::vector<double> decisions;
  std::size_t training_errors = 0;
  std::size_t test_errors = 0;
  /// These two are of the test rows or, if there are none, of the training rows. The curve is the open pair's.
  /// Two classes with no test rows have neither.
  std::vector<svm::Indices> confusion;
  std::optional<data::Roc> roc;

  /// Whether the vote misses that row's class or, without `by_vote`, the open pair puts it on the wrong side.
  bool misses(std::size_t row, bool by_vote) const {
    const std::size_t label = trained->data->scaled.labels[row];
    if (by_vote) return predicted[row] != label;
    return label == (decisions[row] >= 0 ? pair->classes.negative : pair->classes.positive);
  }
};

/// Predicts the rows a slice at a time, as there may be many of them and many support vectors.
class Scoring {
 public:
  Scoring(std::shared_ptr<const Trained> trained, const svm::TrainedPair& pair);

  /// Null until it is complete.
  std::shared_ptr<const Scores> run(svm::Work budget);

 private:
  void predict(const svm::Indices& rows);
  void count();

  Scores scores_;
  svm::Indices waiting_;
};

}  // namespace scene
