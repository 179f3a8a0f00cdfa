// The changes that touch more than one field of a scene. The mouse, the keyboard and scripts all make them here.
#pragma once

#include <array>
#include <span>

#include "scene/scene.hpp"

namespace scene {

/// On the two plotted features, in the user's units.
using Place = std::array<double, 2>;

/// Replaces the data, and keeps the kernel.
void show_example(Scene& scene, const data::Recipe& recipe);
/// Replaces the data. If it has fewer than two classes, it gains the ones to click with.
void show_data(Scene& scene, data::Dataset data);

/// Replaces the data with a file's, and gives it settings to start from: standardised if need be, and a γ that suits.
void import_data(Scene& scene, data::Dataset data, std::optional<FeaturePair> features);
/// Replaces the test set. The labels index `names`, which must be classes of the scene.
text::Result<void> add_test_file(Scene& scene, const svm::Samples& test, const std::vector<std::string>& names);
void drop_test_file(Scene& scene);

/// As many as have a shape and a colour of their own.
constexpr std::size_t most_classes_to_click = 10;
/// An empty class, after the others.
void add_class(Scene& scene);
/// After the last comes the first.
inline std::size_t next_class(const Scene& scene, std::size_t label) {
  return (label + 1) % scene.data->classes.size();
}

FeaturePair plotted_features(const Scene& scene);
/// A click gives two features, and the others must not be made up.
bool can_add_points(const Scene& scene);
/// Adds as many as the limit on rows allows, ahead of the rows of a test file.
void add_points(Scene& scene, std::span<const Place> places, std::size_t label);
void move_point(Scene& scene, std::size_t row, Place place);
void relabel_point(Scene& scene, std::size_t row, std::size_t label);
/// `rows` is in rising order.
void erase_points(Scene& scene, std::span<const std::size_t> rows);

}  // namespace scene
