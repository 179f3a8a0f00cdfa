#include "scene/edits.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "text/numbers.hpp"

namespace scene {
namespace {

void replace_samples(Scene& scene, svm::Samples samples) {
  scene.data = std::make_shared<const data::Dataset>(
      data::Dataset{.samples = std::move(samples), .classes = scene.data->classes, .features = scene.data->features});
  scene.recipe.reset();
}

/// A class to go with a lone one, placed so that the names stay sorted.
void add_other_class(data::Dataset& data) {
  const std::optional<double> value = text::parse_number(data.classes[0]);
  if (value > 0) {
    data.classes.insert(data.classes.begin(), "-1");
    std::ranges::fill(data.samples.labels, 1);
  } else {
    data.classes.push_back(value ? "+1" : data.classes[0] + "′");
  }
}

}  // namespace

void show_example(Scene& scene, const data::Recipe& recipe) {
  const Preparation kept{.test_percent = scene.preparation.test_percent,
                         .split_seed = scene.preparation.split_seed,
                         .features = std::nullopt,
                         .standardise = scene.recipe && scene.preparation.standardise};
  show_data(scene, data::make_example(recipe));
  scene.preparation = kept;
  scene.recipe = recipe;
}

void show_data(Scene& scene, data::Dataset data) {
  if (data.classes.empty()) data = data::empty_plane();
  if (data.classes.size() == 1) add_other_class(data);
  scene.data = std::make_shared<const data::Dataset>(std::move(data));
  scene.recipe.reset();
  scene.preparation = {};
  scene.open_pair = {};
  scene.class_weights.clear();
  scene.own_line.reset();
}

FeaturePair plotted_features(const Scene& scene) { return scene.preparation.features.value_or(FeaturePair{0, 1}); }

bool can_add_points(const Scene& scene) {
  const FeaturePair features = plotted_features(scene);
  return scene.data->samples.x.features() == 2 && features[0] != features[1];
}

void add_points(Scene& scene, std::span<const Place> places, std::size_t label) {
  svm::Samples samples = scene.data->samples;
  places = places.first(std::min(places.size(), data::limits::rows - samples.size()));
  if (places.empty() || !can_add_points(scene)) return;
  const auto [across, up] = plotted_features(scene);
  const auto after = static_cast<std::ptrdiff_t>(scene.preparation.test_file_rows);
  std::vector<double> coordinates = samples.x.coordinates();
  for (const Place& place : places) coordinates.insert(coordinates.end() - (2 * after), {place[across], place[up]});
  samples.x = svm::Points(2, std::move(coordinates));
  samples.labels.insert(samples.labels.end() - after, places.size(), label);
  replace_samples(scene, std::move(samples));
}

void move_point(Scene& scene, std::size_t row, Place place) {
  const svm::Points& x = scene.data->samples.x;
  const auto [across, up] = plotted_features(scene);
  if (!prepared(scene)->is_planar() || Place{x[row][across], x[row][up]} == place) return;
  std::vector<double> coordinates = x.coordinates();
  coordinates[(row * x.features()) + across] = place[0];
  coordinates[(row * x.features()) + up] = place[1];
  replace_samples(scene, {.x = {x.features(), std::move(coordinates)}, .labels = scene.data->samples.labels});
}

void relabel_point(Scene& scene, std::size_t row, std::size_t label) {
  svm::Samples samples = scene.data->samples;
  if (std::exchange(samples.labels[row], label) != label) replace_samples(scene, std::move(samples));
}

void erase_points(Scene& scene, std::span<const std::size_t> rows) {
  if (rows.empty()) return;
  std::size_t& from_file = scene.preparation.test_file_rows;
  from_file -= rows.end() - std::ranges::lower_bound(rows, scene.data->samples.size() - from_file);
  svm::Indices kept;
  std::ranges::set_difference(svm::all_indices(scene.data->samples.size()), rows, std::back_inserter(kept));
  replace_samples(scene, scene.data->samples.subset(kept));
}

}  // namespace scene
