// From the user's table to what the solver sees: which rows, which features, and in what units.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "data/dataset.hpp"
#include "data/scaling.hpp"

namespace scene {

struct Scene;

using FeaturePair = std::array<std::size_t, 2>;

constexpr std::size_t most_test_percent = 90;

struct Preparation {
  /// This many rows at the end of the data came from a test file.
  std::size_t test_file_rows = 0;
  /// Without a test file, this share of each class is held out, drawn by the seed.
  std::size_t test_percent = 0;
  std::uint64_t split_seed = 0;
  /// The two to train on. Nothing means all.
  std::optional<FeaturePair> features;
  bool standardise = false;

  bool operator==(const Preparation&) const = default;
};

/// A scene's data with its preparation carried out. Everything here has the chosen features only.
struct Prepared {
  /// In the user's units, with the names of the classes and features. `all` has the rows of the scene's data.
  data::Dataset all;
  data::Dataset training;
  data::Dataset test;
  /// Where those two lie in `all`, in rising order.
  svm::Indices training_rows;
  svm::Indices test_rows;
  /// Fitted on the training rows, if the scene standardises.
  std::optional<data::Scaling> scaling;
  /// `all` in the solver's units.
  svm::Samples scaled;

  /// Whether the model lives in a plane, where its boundary can be drawn.
  bool is_planar() const { return scaled.x.features() == 2; }
};

/// Remembered, so that asking again about the same data and preparation costs nothing and gives the same pointer.
std::shared_ptr<const Prepared> prepared(const Scene& scene);

bool suits(const Preparation& preparation, const data::Dataset& data);

}  // namespace scene
