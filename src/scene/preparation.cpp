#include "scene/preparation.hpp"

#include <algorithm>
#include <utility>

#include "data/splits.hpp"
#include "scene/scene.hpp"

namespace scene {
namespace {

data::Dataset with_features(const data::Dataset& data, FeaturePair features) {
  std::vector<double> coordinates;
  for (std::size_t row = 0; row < data.samples.size(); ++row) {
    for (const std::size_t feature : features) coordinates.push_back(data.samples.x[row][feature]);
  }
  return {.samples = {.x = {2, std::move(coordinates)}, .labels = data.samples.labels},
          .classes = data.classes,
          .features = {feature_name(data, features[0]), feature_name(data, features[1])}};
}

data::Split split_of(const svm::Samples& samples, const Preparation& how) {
  if (how.test_file_rows == 0 && how.test_percent > 0) {
    return data::stratified_split(samples, static_cast<double>(how.test_percent) / 100, how.split_seed);
  }
  const std::size_t training = samples.size() - how.test_file_rows;
  return {.training = svm::all_indices(training), .test = svm::index_range(training, how.test_file_rows)};
}

Prepared prepare(const data::Dataset& data, const Preparation& how) {
  Prepared result;
  result.all = how.features ? with_features(data, *how.features) : data;
  const auto part = [&all = result.all](const svm::Indices& rows) {
    return data::Dataset{.samples = all.samples.subset(rows), .classes = all.classes, .features = all.features};
  };
  data::Split split = split_of(data.samples, how);
  result.training = part(split.training);
  result.test = part(split.test);
  result.training_rows = std::move(split.training);
  result.test_rows = std::move(split.test);
  result.scaled = result.all.samples;
  if (how.standardise) {
    result.scaling = data::fit_scaling(result.training.samples.x);
    result.scaled.x = result.scaling->apply(result.scaled.x);
  }
  return result;
}

}  // namespace

std::shared_ptr<const Prepared> prepared(const Scene& scene) {
  struct Entry {
    std::shared_ptr<const data::Dataset> data;
    Preparation how;
    std::shared_ptr<const Prepared> result;
  };
  // Two, as a pass over the interface sees the scene both before and after an edit.
  static Entry latest;
  static Entry earlier;
  const auto is_latest = [&] { return latest.data == scene.data && latest.how == scene.preparation; };
  if (!is_latest()) std::swap(latest, earlier);
  if (!is_latest()) {
    latest = {.data = scene.data, .how = scene.preparation, .result = nullptr};
    latest.result = std::make_shared<const Prepared>(prepare(*scene.data, scene.preparation));
  }
  return latest.result;
}

bool suits(const Preparation& preparation, const data::Dataset& data) {
  return preparation.test_file_rows <= data.samples.size() && preparation.test_percent <= most_test_percent &&
         (!preparation.features || std::ranges::max(*preparation.features) < data.samples.x.features());
}

}  // namespace scene
