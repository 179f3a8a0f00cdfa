#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "svm/classifier.hpp"
#include "svm/solver.hpp"
#include "svm/stepper.hpp"

namespace svm {

struct Settings {
  Kernel kernel;
  double cost = 1;  ///< C
  /// Each class's factor on C. Empty means 1 for all.
  std::vector<double> class_weights;
  Options options;
  /// Nothing means the fast solver.
  std::optional<Rule> rule;
  std::uint64_t seed = 0;
};

/// Weights that give every class the same total.
std::vector<double> balanced_weights(const Samples& samples);

/// The rows of two classes, as a problem of their own.
struct PairProblem {
  ClassPair classes;
  Indices rows;
  Problem problem;
};

PairProblem pair_problem(const Samples& samples, ClassPair classes, const Settings& settings,
                         const FeatureSpace& space);

struct TrainedPair : PairProblem {
  Solution solution;
};

/// Solves each pair of the classes that occur, of which there must be two or more.
class Training {
 public:
  /// `previous` holds the pairs of a similar problem, such as the last frame of a drag, to warm-start from.
  Training(Samples samples, Settings settings, std::vector<TrainedPair> previous = {});

  /// Works until all pairs have ended or it has spent about `budget`.
  Status run(Work budget);
  /// Converged only if every pair is.
  Status status() const;
  std::int64_t steps() const;
  /// From 0 to 1: by pairs, and within one by how far the violation has fallen.
  double progress() const;

  /// The pairs that have ended.
  const std::vector<TrainedPair>& pairs() const { return finished_; }
  /// The pair being solved, as it stands. Only while running.
  TrainedPair unfinished_pair() const;
  /// Only once it has ended.
  Classifier classifier() const;

 private:
  void start_pair();
  Work run_pair(Work budget);

  Samples samples_;
  Settings settings_;
  FeatureSpace space_;
  std::vector<ClassPair> order_;
  std::vector<TrainedPair> previous_;
  std::vector<TrainedPair> finished_;
  PairProblem current_;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Stepper> stepper_;
};

}  // namespace svm
