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
  show_data(scene, data::make_example(recipe));
  scene.recipe = recipe;
}

void show_data(Scene& scene, data::Dataset data) {
  if (data.classes.empty()) data = data::empty_plane();
  if (data.classes.size() == 1) add_other_class(data);
  scene.data = std::make_shared<const data::Dataset>(std::move(data));
  scene.recipe.reset();
  scene.class_weights.clear();
  scene.own_line.reset();
}

void add_points(Scene& scene, std::span<const Place> places, std::size_t label) {
  svm::Samples samples = scene.data->samples;
  places = places.first(std::min(places.size(), data::limits::rows - samples.size()));
  if (places.empty()) return;
  std::vector<double> coordinates = samples.x.coordinates();
  for (const Place& place : places) coordinates.insert(coordinates.end(), place.begin(), place.end());
  samples.x = svm::Points(2, std::move(coordinates));
  samples.labels.insert(samples.labels.end(), places.size(), label);
  replace_samples(scene, std::move(samples));
}

void move_point(Scene& scene, std::size_t row, Place place) {
  if (std::ranges::equal(scene.data->samples.x[row], place)) return;
  std::vector<double> coordinates = scene.data->samples.x.coordinates();
  std::ranges::copy(place, &coordinates[2 * row]);
  replace_samples(scene, {.x = svm::Points(2, std::move(coordinates)), .labels = scene.data->samples.labels});
}

void relabel_point(Scene& scene, std::size_t row, std::size_t label) {
  svm::Samples samples = scene.data->samples;
  if (std::exchange(samples.labels[row], label) != label) replace_samples(scene, std::move(samples));
}

void erase_points(Scene& scene, std::span<const std::size_t> rows) {
  if (rows.empty()) return;
  svm::Indices kept;
  std::ranges::set_difference(svm::all_indices(scene.data->samples.size()), rows, std::back_inserter(kept));
  replace_samples(scene, scene.data->samples.subset(kept));
}

}  // namespace scene
