#include "scene/edits.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "data/settings.hpp"
#include "scene/task.hpp"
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
  if (scene.viewing.view == View::digits) scene.viewing.view = View::play;
}

void import_data(Scene& scene, data::Dataset data, std::optional<FeaturePair> features) {
  const bool standardise = data::differ_in_scale(data.samples.x);
  show_data(scene, std::move(data));
  scene.preparation.features = features;
  scene.preparation.standardise = standardise;
  scene.cost = 1;
  scene.kernel.gamma = text::round_to_digits(data::scale_gamma(task_of(scene).samples.x), 2);
}

text::Result<void> add_test_file(Scene& scene, const svm::Samples& test, const std::vector<std::string>& names) {
  const data::Dataset& data = *scene.data;
  const std::size_t features = data.samples.x.features();
  if (test.x.features() != features) return text::failure("import.test_features", test.x.features(), features);
  const std::size_t kept = data.samples.size() - scene.preparation.test_file_rows;
  if (const auto fits = data::check_size(kept + test.size(), features); !fits) return fits;

  svm::Samples samples = data.samples.subset(svm::all_indices(kept));
  std::vector<double> coordinates = samples.x.coordinates();
  for (std::size_t row = 0; row < test.size(); ++row) {
    const auto label = std::ranges::find(data.classes, names[test.labels[row]]);
    if (label == data.classes.end()) return text::failure("read.test_no_class");
    samples.labels.push_back(static_cast<std::size_t>(label - data.classes.begin()));
    coordinates.insert(coordinates.end(), test.x[row].begin(), test.x[row].end());
  }
  samples.x = svm::Points(features, std::move(coordinates));
  replace_samples(scene, std::move(samples));
  scene.preparation.test_file_rows = test.size();
  scene.preparation.test_percent = 0;
  return {};
}

void drop_test_file(Scene& scene) {
  const std::size_t count = scene.preparation.test_file_rows;
  erase_points(scene, svm::index_range(scene.data->samples.size() - count, count));
}

void add_class(Scene& scene) {
  data::Dataset data = *scene.data;
  const std::optional<double> last = text::parse_number(data.classes.back());
  const bool counts_on = last && std::abs(*last) < 1e15;
  data.classes.push_back(counts_on ? text::exact(std::floor(*last) + 1) : data.classes.back() + "′");
  scene.data = std::make_shared<const data::Dataset>(std::move(data));
  scene.recipe.reset();
  if (!scene.class_weights.empty()) scene.class_weights.push_back(1);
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
