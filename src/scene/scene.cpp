#include "scene/scene.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/settings.hpp"
#include "scene/edits.hpp"
#include "scene/task.hpp"

namespace scene {
namespace {

bool names_real_things(const Scene& scene) {
  const data::Dataset& data = *scene.data;
  const Viewing& viewing = scene.viewing;
  const auto is_class = [&](std::size_t label) { return label < data.classes.size(); };
  const auto is_pair = [&](PickedPair pair) {
    return pair.i != pair.j && std::max(pair.i, pair.j) < data.samples.size();
  };
  return std::to_underlying(viewing.view) < view_names.size() && viewing.lens <= Lens::lift &&
         viewing.phase <= Phase::update && viewing.tuning.valid() && scene.kernel.kind <= svm::KernelKind::sigmoid &&
         scene.stepping.rule <= svm::Rule::simplified && data.classes.size() >= 2 &&
         data.classes.size() <= data::limits::classes && std::ranges::all_of(data.samples.labels, is_class) &&
         (data.features.empty() || data.features.size() == data.samples.x.features()) &&
         (scene.class_weights.empty() || scene.class_weights.size() == data.classes.size()) &&
         suits(scene.preparation, data) && scene.open_pair.negative < scene.open_pair.positive &&
         is_class(scene.open_pair.positive) && std::ranges::all_of(scene.stepping.picks, is_pair);
}

bool has_usable_numbers(const Scene& scene) {
  const auto usable = [](double value) { return std::abs(value) <= data::limits::magnitude; };
  const OwnLine line = scene.own_line.value_or(OwnLine{});
  return scene.stepping.tolerance > 0 && usable(scene.stepping.tolerance) && std::ranges::all_of(line.ends, usable) &&
         line.scale > 0 && usable(line.scale);
}

}  // namespace

Scene opening_scene() {
  Scene scene;
  show_example(scene, {});
  return scene;
}

text::Result<void> check_scene(const Scene& scene) {
  if (!scene.data || !names_real_things(scene) || !has_usable_numbers(scene)) return text::failure("store.damaged");
  if (!is_sound(scene.digits)) return text::failure("store.damaged");
  return data::check_values(scene.data->samples.x).and_then([&] {
    return data::check_settings(task_of(scene).settings);
  });
}

}  // namespace scene
