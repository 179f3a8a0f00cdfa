#include "ui/plot/plot_keys.hpp"

#include "scene/edits.hpp"

namespace ui {
namespace {

/// Moves the selected point or, with none, the cursor. The view follows it.
void nudge(scene::Scene& scene, Plot& plot, ImVec2 direction, bool editing) {
  constexpr float stride = 12;
  if (!plot.is_planar()) return;
  const std::optional<ImVec2> from = plot.selection_on_screen();
  const ImVec2 to = from ? *from + (direction * stride) : plot.box().centre();
  render::Place place = plot.user_camera().to_round_place(to_pixel(to));
  const std::size_t other_axis = direction.x == 0 ? 0 : 1;
  if (from) place[other_axis] = plot.selected_point()[other_axis];
  if (plot.selection.row && editing) {
    scene::move_point(scene, *plot.selection.row, place);
  } else {
    plot.selection = {.place = place};
  }
  if (!plot.box().inset(stride).contains(to)) plot.camera.pan(to_pixel(direction * -stride));
}

void select_neighbour(const scene::Scene& scene, Plot& plot, bool forward) {
  const std::size_t count = scene.data->samples.size();
  if (count == 0) return;
  const std::size_t from = plot.selection.row.value_or(forward ? count - 1 : 0);
  plot.selection = {.row = (from + (forward ? 1 : count - 1)) % count};
}

void edit_selection(scene::Scene& scene, Plot& plot, std::string_view key) {
  const Selection selection = plot.selection;
  if (key == "Enter" && selection.place) scene::add_points(scene, {&*selection.place, 1}, plot.brush);
  if (!selection.row) return;
  if (key == "r") {
    const std::size_t next = next_class(scene, scene.data->samples.labels[*selection.row]);
    scene::relabel_point(scene, *selection.row, next);
  } else if (key == "Delete" || key == "Backspace") {
    const std::vector<double> point = plot.selected_point();
    plot.selection = {.place = render::Place{point.front(), point.back()}};
    scene::erase_points(scene, std::array{*selection.row});
  }
}

}  // namespace

std::optional<ImVec2> arrow_direction(std::string_view key) {
  for (const auto& [name, direction] :
       {std::pair{"ArrowLeft", ImVec2(-1, 0)}, {"ArrowRight", {1, 0}}, {"ArrowUp", {0, -1}}, {"ArrowDown", {0, 1}}}) {
    if (key == name) return direction;
  }
  return std::nullopt;
}

float zoom_factor(std::string_view key) {
  if (key == "+" || key == "=") return 1.25F;
  return key == "-" ? 0.8F : 1;
}

std::optional<std::size_t> handle_key(scene::Scene& scene, Plot& plot, std::string_view key, bool editing) {
  if (const auto direction = arrow_direction(key)) nudge(scene, plot, *direction, editing);
  if (key == "n" || key == "p") select_neighbour(scene, plot, key == "n");
  if (zoom_factor(key) != 1) plot.camera.zoom(zoom_factor(key), to_pixel(plot.box().centre()));
  if (key == "c") plot.brush = next_class(scene, plot.brush);
  if (key == "f") plot.fit(scene);
  if (key == "Escape") plot.selection = {};
  if (editing) edit_selection(scene, plot, key);
  return key == "Enter" ? plot.selection.row : std::nullopt;
}

}  // namespace ui
