#include "ui/plot/plot.hpp"

#include <utility>

#include "text/numbers.hpp"

namespace ui {

void Plot::follow(const scene::Scene& scene) {
  const std::shared_ptr<const scene::Prepared> next = scene::prepared(scene);
  if (next == data) return;
  const bool same_axes = data && is_planar() && next->is_planar() && features == scene.preparation.features;
  if (same_axes) camera = user_camera();
  data = next;
  features = scene.preparation.features;
  if (selection.row >= data->scaled.size() || (selection.place && !same_axes)) selection = {};
  if (!same_axes) {
    field = {};
    regions = {};
    if (is_planar()) camera.fit(svm::bounds_of(data->scaled.x));
  } else if (const auto& scaling = data->scaling) {
    for (const std::size_t axis : {0, 1}) {
      camera.change_units(axis, 1 / scaling->deviation[axis], -scaling->mean[axis] / scaling->deviation[axis]);
    }
  }
}

void Plot::fit(const scene::Scene& scene) {
  follow(scene);
  if (is_planar()) camera.fit(svm::bounds_of(data->scaled.x));
}

bool Plot::shows_most_of(const scene::Scene& scene) {
  follow(scene);
  std::size_t seen = 0;
  for (std::size_t row = 0; row < data->scaled.size(); ++row) seen += box().contains(row_on_screen(row)) ? 1 : 0;
  return 2 * seen >= data->scaled.size();
}

Box Plot::box() const {
  const render::Area& area = camera.area();
  return {{area.left, area.top}, {area.left + area.width, area.top + area.height}};
}

render::Camera Plot::user_camera() const {
  render::Camera result = camera;
  if (!data || !is_planar()) return result;
  if (const auto& scaling = data->scaling) {
    for (const std::size_t axis : {0, 1}) result.change_units(axis, scaling->deviation[axis], scaling->mean[axis]);
  }
  return result;
}

ImVec2 Plot::to_screen(const svm::TrainedPair& pair, std::size_t k) const {
  return pair.problem.x.features() == 2 ? to_screen(pair.problem.x[k]) : to_screen(Strip::place_of(pair, k));
}

ImVec2 Plot::row_on_screen(std::size_t row) const {
  return is_planar() ? to_screen(data->scaled.x[row]) : to_screen(strip.place_of(row));
}

std::optional<std::size_t> Plot::point_at(ImVec2 at) const {
  float reach = ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen ? 18 : 9;
  std::optional<std::size_t> nearest;
  for (std::size_t row = 0; row < data->scaled.size(); ++row) {
    const ImVec2 offset = row_on_screen(row) - at;
    if (std::abs(offset.x) > reach || length(offset) > reach) continue;
    reach = length(offset);
    nearest = row;
  }
  return nearest;
}

std::vector<double> Plot::selected_point() const {
  svm::Point point;
  if (selection.place && is_planar()) point = *selection.place;
  if (selection.row && *selection.row < data->scaled.size()) point = data->all.samples.x[*selection.row];
  return {point.begin(), point.end()};
}

std::optional<ImVec2> Plot::selection_on_screen() const {
  const std::vector<double> point = selected_point();
  if (point.empty()) return std::nullopt;
  return selection.row ? row_on_screen(*selection.row) : to_imgui(user_camera().to_screen(point));
}

bool Plot::work(const scene::SharedPair& pair, svm::Work budget) {
  const bool hurried = ImGui::IsAnyMouseDown();
  const bool shading = field.work(model_of(pair), camera, hurried, budget);
  return regions.work(voting, camera, hurried, budget) || shading;
}

std::shared_ptr<const svm::Model> model_of(const scene::SharedPair& pair) {
  if (!pair) return nullptr;
  if (pair->problem.x.features() != 2) return Strip::model();
  return {pair, &pair->solution.model};
}

std::string class_name(const data::Dataset& data, std::size_t label) {
  // A solution that lags behind the scene may name a class that has gone.
  if (label >= data.classes.size()) return {};
  const bool signs = label < 2 && text::parse_number(data.classes[0]) == -1 && text::parse_number(data.classes[1]) == 1;
  if (!signs) return data.classes[label];
  return label == 0 ? "−1" : "+1";
}

std::string class_title(const data::Dataset& data, std::size_t label) {
  return std::string(class_glyph(label)) + " " + class_name(data, label);
}

std::string feature_title(const data::Dataset& data, std::size_t feature) {
  if (!data.features.empty() || data.samples.x.features() > 2) return feature_name(data, feature);
  return text::tr(feature == 0 ? "plot.x1" : "plot.x2");
}

std::string tuple_text(svm::Point values, std::string (*format)(double)) {
  constexpr std::size_t most = 4;
  const std::size_t shown = values.size() > most ? most - 1 : values.size();
  std::string words;
  for (const double value : values.first(shown)) words += (words.empty() ? "(" : ", ") + format(value);
  return words + (shown < values.size() ? ", …)" : ")");
}

std::string place_name(svm::Point place) {
  return tuple_text(place, [](double value) { return text::brief(value, 9); });
}

}  // namespace ui
