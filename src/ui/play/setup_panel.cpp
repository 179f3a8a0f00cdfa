#include "ui/play/setup_panel.hpp"

#include <algorithm>
#include <cmath>

#include "data/settings.hpp"
#include "scene/edits.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/play/data_panel.hpp"

namespace ui {
namespace {

constexpr std::array<std::string_view, 5> tool_names{"add", "spray", "erase", "relabel", "probe"};

void draw_thumbnail(const Box& box, data::Shape shape) {
  static std::array<data::Dataset, data::shape_names.size()> thumbnails;
  data::Dataset& thumbnail = thumbnails[std::to_underlying(shape)];
  if (thumbnail.classes.empty()) thumbnail = data::make_example({.shape = shape, .size = 70, .noise = 12});
  render::Camera camera;
  camera.set_area({.left = box.min.x, .top = box.min.y, .width = box.width(), .height = box.height()});
  camera.fit(svm::bounds_of(thumbnail.samples.x));
  for (std::size_t row = 0; row < thumbnail.samples.size(); ++row) {
    const bool stands_out = shape == data::Shape::paper || (shape == data::Shape::outlier && row == 0);
    const float side = stands_out ? 5 : 2;
    fill(box_around(to_imgui(camera.to_screen(thumbnail.samples.x[row])), {side, side}),
         theme().class_colour(thumbnail.samples.labels[row]), stands_out ? side : 0);
  }
}

bool example_button(const Box& box, data::Shape shape, bool current) {
  const std::string key = "example." + std::string(data::shape_names[std::to_underlying(shape)]);
  const Touch touch = sense(
      {.kind = Control::Kind::toggle, .id = key, .label = text::tr(key), .position = current ? 1 : 0, .box = box});
  if (touch.hovered) fill(box, theme().well);
  outline(box, current ? theme().ink : theme().line, current ? 1.8F : 1);
  return touch.clicked;
}

void recipe_controls(scene::Scene& scene, data::Recipe recipe) {
  const data::Recipe before = recipe;
  Box row = next_row(theme().target_or(26), 2);
  const bool drawn = recipe.shape != data::Shape::paper;
  if (drawn && button(row.cut_right(button_width("example.reshuffle"), gap), "example.reshuffle")) ++recipe.seed;
  draw_text(row, text::tr("example." + std::string(data::shape_names[std::to_underlying(recipe.shape)])), Font::body,
            theme().ink);
  if (drawn) {
    slider("example.size", recipe.size,
           {.low = 10,
            .high = 10'000,
            .logarithmic = true,
            .step = 1,
            .least = data::smallest_example,
            .most = data::limits::rows});
    slider("example.noise", recipe.noise, {.low = 0, .high = data::most_noise, .step = 1});
  }
  if (recipe != before) scene::show_example(scene, recipe);
}

void take_brush(Plot& plot, std::size_t label) {
  plot.brush = label;
  if (plot.tool != Tool::spray) plot.tool = Tool::add;
}

bool plus_button(const Box& box, const std::string& key) {
  const Touch touch = sense({.kind = Control::Kind::button, .id = key, .label = text::tr(key), .box = box});
  if (touch.hovered) fill(box, theme().well);
  outline(box, theme().line);
  for (const ImVec2 arm : {ImVec2(5, 0), {0, 5}})
    draw_line(box.centre() - arm, box.centre() + arm, theme().muted, 1.5F);
  return touch.clicked;
}

/// The classes, in as many rows as they need, and a button for one more.
void class_switch(scene::Scene& scene, Plot& plot) {
  const std::size_t count = scene.data->classes.size();
  const svm::Indices labels = count == 2 ? svm::Indices{1, 0} : svm::all_indices(count);
  const bool extensible = count < scene::most_classes_to_click && scene::can_add_points(scene);
  const bool short_names = std::ranges::all_of(scene.data->classes, [](const auto& name) { return name.size() < 4; });
  const std::size_t per_row = short_names ? 4 : 3;
  bool add = false;
  for (std::size_t first = 0; first < count; first += per_row) {
    const std::span part = std::span(labels).subspan(first, std::min(per_row, count - first));
    std::vector<Option> options;
    for (const std::size_t label : part) {
      options.push_back({.id = "class." + std::to_string(label),
                         .label = class_title(*scene.data, label),
                         .colour = theme().class_colour(label)});
    }
    Box row = next_row(theme().target, 4);
    const Box spare = row.cut_right(extensible && first + per_row >= count ? theme().target : 0, extensible ? 4 : 0);
    auto chosen = static_cast<std::size_t>(std::ranges::find(part, plot.brush) - part.begin());
    if (segmented(row, options, chosen)) take_brush(plot, part[chosen]);
    if (spare.width() > 0) add = plus_button(spare, "setup.add_class");
  }
  if (!add) return;
  scene::add_class(scene);
  take_brush(plot, count);
}

void shape_sliders(svm::Kernel& kernel) {
  using enum svm::KernelKind;
  if (kernel.kind != linear) {
    const std::string sigma = text::tr("setup.sigma", text::brief(1 / std::sqrt(2 * kernel.gamma), 3));
    slider(kernel.kind == rbf ? "setup.gamma" : "setup.scale", kernel.gamma,
           {.low = 1e-3, .high = 100, .logarithmic = true, .least = 1e-15, .most = 1e15},
           kernel.kind == rbf ? sigma : "");
  }
  if (kernel.kind == polynomial)
    slider("setup.degree", kernel.degree, {.low = 1, .high = 8, .step = 1, .most = data::highest_degree});
  if (kernel.kind == polynomial || kernel.kind == sigmoid) {
    slider("setup.coef0", kernel.coef0, {.low = -3, .high = 3, .step = 0.1, .least = -1e6, .most = 1e6});
  }
}

}  // namespace

void points_section(Frame& frame, Plot& plot) {
  if (!plot.is_planar() || !allows(Part::points)) return;
  heading("setup.points");
  class_switch(frame.scene, plot);
  segmented(next_row(theme().target), "tool", tool_names, plot.tool);
}

void examples_section(Frame& frame, Plot& plot) {
  constexpr std::size_t per_row = 5;
  scene::Scene& scene = frame.scene;
  const Section section(Part::examples);
  if (!section) return;
  heading("setup.examples");
  Box row;
  for (std::size_t k = 0; k < data::shape_names.size(); ++k) {
    if (k % per_row == 0) row = next_row(44, 4);
    const auto shape = static_cast<data::Shape>(k);
    const Box box = row.column(k % per_row, per_row, 3);
    const bool picked = example_button(box, shape, scene.recipe && scene.recipe->shape == shape);
    if (frame.drawing) draw_thumbnail(box, shape);
    if (!picked) continue;
    data::Recipe recipe = scene.recipe.value_or(data::Recipe{});
    recipe.shape = shape;
    scene::show_example(scene, recipe);
    if (allows(Part::kernel) && allows(Part::shape)) scene.kernel = data::suited_kernel(shape);
    plot.fit(scene);
    plot.selection = {};
  }
  if (button(row.column(per_row - 1, per_row, 3), "setup.clear", {.enabled = scene.data->samples.size() > 0})) {
    const bool keeps_axes = scene.data->samples.x.features() == 2;
    keeps_axes ? scene::erase_points(scene, svm::all_indices(scene.data->samples.size())) : scene::show_data(scene, {});
  }
  if (scene.recipe) recipe_controls(scene, *scene.recipe);
}

void kernel_section(scene::Scene& scene) {
  if (!shows_any(scene::model_parts)) return;
  svm::Kernel& kernel = scene.kernel;
  heading("setup.kernel");
  if (const Section section(Part::kernel); section)
    segmented(next_row(theme().target, 6), "kernel", data::kernel_names, kernel.kind);
  paragraph("kernel.formula", text::tr("formula." + std::string(data::kernel_names[std::to_underlying(kernel.kind)])));
  if (const Section section(Part::cost); section)
    slider("setup.cost", scene.cost, {.low = 1e-3, .high = 1e6, .logarithmic = true, .least = 1e-9, .most = 1e12});
  if (const Section section(Part::shape); section) shape_sliders(kernel);
  if (const Section section(Part::weights); section)
    checkbox(next_row(theme().target_or(24)), "setup.balanced", scene.balanced);
}

void model_and_data_sections(Frame& frame, Plot& plot) {
  kernel_section(frame.scene);
  examples_section(frame, plot);
  data_section(frame.scene);
}

}  // namespace ui
