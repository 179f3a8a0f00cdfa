#include "ui/plot/plot.hpp"

#include "text/numbers.hpp"

namespace ui {

Box Plot::box() const {
  const render::Area& area = camera.area();
  return {{area.left, area.top}, {area.left + area.width, area.top + area.height}};
}

void Plot::fit(const scene::Scene& scene) { camera.fit(svm::bounds_of(scene.data->samples.x)); }

bool Plot::shows_most_of(const scene::Scene& scene) const {
  const svm::Points& points = scene.data->samples.x;
  std::size_t seen = 0;
  for (std::size_t row = 0; row < points.size(); ++row) seen += box().contains(to_screen(points[row])) ? 1 : 0;
  return 2 * seen >= points.size();
}

std::optional<std::size_t> Plot::point_at(const scene::Scene& scene, ImVec2 at) const {
  const svm::Points& points = scene.data->samples.x;
  float reach = ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen ? 18 : 9;
  std::optional<std::size_t> nearest;
  for (std::size_t row = 0; row < points.size(); ++row) {
    const ImVec2 offset = to_screen(points[row]) - at;
    if (std::abs(offset.x) > reach || length(offset) > reach) continue;
    reach = length(offset);
    nearest = row;
  }
  return nearest;
}

std::optional<render::Place> Plot::selected_place(const scene::Scene& scene) const {
  if (!selection.row || *selection.row >= scene.data->samples.size()) return selection.place;
  const svm::Point point = scene.data->samples.x[*selection.row];
  return render::Place{point[0], point[1]};
}

bool Plot::work(const scene::SharedPair& pair, svm::Work budget) {
  const bool hurried = ImGui::IsAnyMouseDown();
  return field.work(model_of(pair), camera, hurried, budget);
}

std::shared_ptr<const svm::Model> model_of(const scene::SharedPair& pair) {
  return pair && pair->problem.x.features() == 2 ? std::shared_ptr<const svm::Model>(pair, &pair->solution.model) : nullptr;
}

std::string class_name(const data::Dataset& data, std::size_t label) {
  const bool signs =
      data.classes.size() == 2 && text::parse_number(data.classes[0]) == -1 && text::parse_number(data.classes[1]) == 1;
  if (!signs) return data.classes[label];
  return label == 0 ? "−1" : "+1";
}

std::string place_name(svm::Point place) {
  return "(" + text::brief(place[0], 9) + ", " + text::brief(place[1], 9) + ")";
}

}  // namespace ui
