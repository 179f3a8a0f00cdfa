#include "ui/plot/axes.hpp"

#include <cmath>

#include "text/numbers.hpp"

namespace ui {
namespace {

void draw_plot_axis(const Plot& plot, std::size_t axis, const std::string& name) {
  const Box box = plot.box();
  const render::Camera camera = plot.user_camera();
  const Box title = axis == 0 ? draw_tag(box.max - ImVec2(4, 20), name, Font::small, theme().ink, {1, 1})
                              : draw_tag(box.min + ImVec2(4, measure(name, Font::small).x > 36 ? 40 : 4), name,
                                         Font::small, theme().ink, align::top_left);
  float free_from = box.min.x + 24;
  for (const double value : camera.ticks(axis)) {
    const ImVec2 at = to_imgui(camera.to_screen(std::array{value, value}));
    const ImVec2 crisp(std::floor(at.x) + 0.5F, std::floor(at.y) + 0.5F);
    const ImU32 colour = faded(theme().muted, value == 0 ? 0.3F : 0.11F);
    const std::string label = text::brief(value, 12);
    if (axis == 0) {
      draw_line({crisp.x, box.min.y}, {crisp.x, box.max.y}, colour);
      if (at.x < free_from || at.x + measure(label, Font::tiny).x + 4 > box.max.x) continue;
      free_from = draw_text({at.x + 4, box.max.y - 2}, label, Font::tiny, theme().muted, {0, 1}).max.x + 4;
    } else {
      draw_line({box.min.x, crisp.y}, {box.max.x, crisp.y}, colour);
      if (at.y < title.max.y + 16 || at.y > box.max.y - 16) continue;
      draw_text({box.min.x + 5, at.y}, label, Font::tiny, theme().muted, {0, 1});
    }
  }
}

void draw_lanes(const Plot& plot, svm::ClassPair classes) {
  const Box box = plot.box();
  const float middle = std::floor(box.centre().y) + 0.5F;
  draw_line({box.min.x, middle}, {box.max.x, middle}, faded(theme().muted, 0.3F));
  for (const auto& [label, side] : {std::pair{classes.positive, -1.0F}, {classes.negative, 1.0F}}) {
    draw_tag({box.min.x + 6, middle + (13 * side)}, class_title(plot.data->all, label), Font::heading,
             theme().class_colour(label), align::left);
  }
}

}  // namespace

void draw_axes(const Plot& plot, const scene::SharedPair& pair) {
  if (plot.is_planar()) {
    for (const std::size_t axis : {0, 1}) draw_plot_axis(plot, axis, feature_title(plot.data->all, axis));
    return;
  }
  const std::size_t features = plot.data->scaled.x.features();
  const std::size_t classes = plot.data->all.classes.size();
  const std::string title = features == 1 ? text::tr("table.f") : text::tr("plot.along_f", features);
  draw_plot_axis(plot, 0, classes > 2 ? text::tr("plot.one_pair", classes) : title);
  if (pair) draw_lanes(plot, pair->classes);
}

}  // namespace ui
