#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "svm/model.hpp"

namespace svm {

/// Points with their classes, which count from 0.
struct Samples {
  Points x;
  Indices labels;

  std::size_t size() const { return labels.size(); }
  Samples subset(std::span<const std::size_t> rows) const {
    return {.x = x.subset(rows), .labels = gather(labels, rows)};
  }
  /// How many points each class has, up to the last class that occurs.
  Indices class_sizes() const;
  bool operator==(const Samples&) const = default;
};

/// Two classes, of which the later plays +1.
struct ClassPair {
  std::size_t negative = 0;
  std::size_t positive = 1;

  bool operator==(const ClassPair&) const = default;
};

/// Every two classes that occur, in the order (0, 1), (0, 2), …, (1, 2), …
std::vector<ClassPair> class_pairs(const Samples& samples);

/// Tells any number of classes apart by one-against-one voting, as LIBSVM does.
struct Classifier {
  /// The decision function of one pair.
  struct Voter {
    ClassPair classes;
    Indices terms;  ///< rows of `support`
    std::vector<double> coefficients;
    double shifted_bias = 0;
  };

  FeatureSpace space;
  /// Every pair's support vectors, each once, so that the voters share their kernel values.
  Samples support;
  /// In the order of `class_pairs`.
  std::vector<Voter> voters;

  /// Each voter's f: point after point, voter after voter.
  std::vector<double> decisions(const Points& points) const;
  /// Each class's votes, given one point's decisions, up to the last class that occurs.
  Indices votes(std::span<const double> decisions) const;
  /// The class with the most votes; of equals, the first.
  std::size_t winner(std::span<const double> decisions) const;
  Indices predict(const Points& points) const;
  Model model(const Voter& voter) const;
  /// A voter's b, in the data's own coordinates.
  double b(const Voter& voter) const;
};

}  // namespace svm
