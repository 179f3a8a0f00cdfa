#include "ui/plot/pointer_tools.hpp"

#include <cmath>

#include "scene/edits.hpp"
#include "text/message.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/plot/plot_keys.hpp"

namespace ui {
namespace {

constexpr float brush_radius = 22;
/// A stroke acts once for each stretch of this length.
constexpr float brush_pitch = 9;

svm::Indices points_under_brush(const Plot& plot, ImVec2 at) {
  svm::Indices rows;
  for (std::size_t row = 0; row < plot.data->scaled.size(); ++row) {
    const ImVec2 offset = plot.row_on_screen(row) - at;
    if (std::abs(offset.x) < brush_radius && length(offset) < brush_radius / 2) rows.push_back(row);
  }
  return rows;
}

void navigate(const Frame& frame, Plot& plot, bool hovered) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!plot.is_planar()) return;
  if (hovered && io.MouseWheel != 0) plot.camera.zoom(std::pow(1.2, io.MouseWheel), to_pixel(io.MousePos));
  if (frame.pinch.active && plot.box().contains(frame.pinch.centre)) {
    plot.camera.pan(to_pixel(frame.pinch.shift));
    plot.camera.zoom(frame.pinch.zoom, to_pixel(frame.pinch.centre));
  }
}

void legend_button(Plot& plot) {
  const Box corner = plot.box().inset(4).cut_top(theme().target).cut_right(theme().target);
  const Touch touch = sense({.kind = Control::Kind::toggle,
                             .id = "legend.show",
                             .label = text::tr("legend.show"),
                             .position = plot.legend_wanted ? 1 : 0,
                             .box = corner});
  const Box tag = draw_tag(corner.centre(), text::tr("legend.show"), Font::small, theme().ink);
  outline(tag.inset(-4), plot.legend_wanted ? theme().ink : theme().muted);
  plot.legend_wanted ^= touch.clicked;
}

/// What the keys would act on, for whoever cannot see it.
std::string cursor_news(const data::Dataset& data, const Plot& plot) {
  const auto& [row, place] = plot.selection;
  if (!row && !place) return {};
  const std::string where = place_name(plot.selected_point());
  return row ? text::tr("plot.at_point", *row, where, class_name(data, data.samples.labels[*row]))
             : text::tr("plot.at_place", where, class_name(data, plot.brush));
}

}  // namespace

std::optional<std::size_t> PointerTools::operate(Frame& frame, Plot& plot, const Box& box, bool editing) {
  scene::Scene& scene = frame.scene;
  plot.follow(scene);
  editing = editing && plot.is_planar() && allows(Part::points);
  plot.camera.set_area({.left = box.min.x, .top = box.min.y, .width = box.width(), .height = box.height()});
  if (plot.selection.row >= scene.data->samples.size()) plot.selection = {};
  if (held_point_ >= scene.data->samples.size() || frame.pinch.active) drag_ = Drag::none;
  plot.brush = std::min(plot.brush, scene.data->classes.size() - 1);

  // Before the plot, as ImGui gives a click to the first control that claims it.
  if (plot.is_cramped()) legend_button(plot);
  const Touch touch = sense({.kind = Control::Kind::surface, .id = "plot", .label = text::tr("plot.keys"), .box = box},
                            ImGuiButtonFlags_MouseButtonMask_);
  navigate(frame, plot, touch.hovered);
  announce("plot.news", cursor_news(*scene.data, plot));
  if (touch.command) return handle_key(scene, plot, *touch.command, editing);

  const Tool tool = editing ? plot.tool : Tool::probe;
  if (touch.hovered) show_cursor(plot, tool);
  if (touch.pressed) press(frame, plot, tool);
  if (touch.held) {
    hold(frame, plot, tool);
    return std::nullopt;
  }

  // Adding waits for the release, as the press may be the start of a pan or a pinch.
  const bool tapped = std::exchange(drag_, Drag::none) != Drag::none && touch.clicked && !moved_;
  const std::optional<std::size_t> point = std::exchange(held_point_, std::nullopt);
  if (!tapped) return std::nullopt;
  tap(scene, plot, tool, point);
  return point;
}

void PointerTools::show_cursor(const Plot& plot, Tool tool) const {
  const ImVec2 pointer = ImGui::GetMousePos();
  if (tool == Tool::add && (drag_ == Drag::point || plot.point_at(pointer)))
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (tool == Tool::spray || tool == Tool::erase) {
    canvas().AddCircle(pointer, tool == Tool::spray ? brush_radius : brush_radius / 2, theme().muted);
  }
}

void PointerTools::tap(scene::Scene& scene, Plot& plot, Tool tool, std::optional<std::size_t> point) const {
  const render::Place place = plot.user_camera().to_round_place(to_pixel(pressed_at_));
  if (tool == Tool::probe) plot.selection = {.row = point, .place = point ? std::nullopt : std::optional(place)};
  if (tool == Tool::add && !point) {
    scene::add_points(scene, {&place, 1}, other_class_ ? next_class(scene, plot.brush) : plot.brush);
    plot.selection = {};
  }
  if (point && (tool == Tool::relabel || (tool == Tool::add && other_class_))) {
    scene::relabel_point(scene, *point, next_class(scene, scene.data->samples.labels[*point]));
  }
}

void PointerTools::press(Frame& frame, Plot& plot, Tool tool) {
  pressed_at_ = last_ = ImGui::GetMousePos();
  moved_ = false;
  other_class_ = ImGui::IsMouseDown(ImGuiMouseButton_Right);
  held_point_ = plot.point_at(pressed_at_);
  drag_ = Drag::pan;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
    moved_ = true;
  } else if (tool == Tool::spray || tool == Tool::erase) {
    drag_ = Drag::paint;
    if (tool == Tool::erase && held_point_) {
      scene::erase_points(frame.scene, std::array{*held_point_});
      plot.selection = {};
    } else {
      paint(frame, plot, tool, pressed_at_);
    }
    held_point_.reset();
  } else if (held_point_ && tool != Tool::probe) {
    drag_ = Drag::point;
    grip_ = plot.row_on_screen(*held_point_) - pressed_at_;
    plot.selection = {.row = held_point_};
  }
}

void PointerTools::hold(Frame& frame, Plot& plot, Tool tool) {
  const ImVec2 pointer = ImGui::GetMousePos();
  if (!ImGui::IsMousePosValid()) return;
  moved_ = moved_ || length(pointer - pressed_at_) > (drag_ == Drag::point ? 3 : scroll_threshold);
  if (!moved_) return;
  if (drag_ == Drag::pan && plot.is_planar()) {
    plot.camera.pan(to_pixel(pointer - std::exchange(last_, pointer)));
  } else if (drag_ == Drag::point && held_point_) {
    // A point dragged off the plot would be out of reach.
    const Box room = plot.box().inset(4);
    const ImVec2 at(std::clamp(pointer.x + grip_.x, room.min.x, room.max.x),
                    std::clamp(pointer.y + grip_.y, room.min.y, room.max.y));
    scene::move_point(frame.scene, *held_point_, plot.user_camera().to_round_place(to_pixel(at)));
  }
  while (drag_ == Drag::paint && length(pointer - last_) >= brush_pitch) {
    last_ += (pointer - last_) * (brush_pitch / length(pointer - last_));
    paint(frame, plot, tool, last_);
  }
}

void PointerTools::paint(Frame& frame, Plot& plot, Tool tool, ImVec2 at) {
  if (!plot.box().contains(at)) return;
  plot.selection = {};
  plot.follow(frame.scene);
  if (tool == Tool::erase) {
    scene::erase_points(frame.scene, points_under_brush(plot, at));
    return;
  }
  const auto scatter = [this] { return static_cast<float>(spray_.normal()) * brush_radius / 2; };
  const render::Place place = plot.user_camera().to_round_place({.x = at.x + scatter(), .y = at.y + scatter()});
  scene::add_points(frame.scene, {&place, 1}, other_class_ ? next_class(frame.scene, plot.brush) : plot.brush);
}

}  // namespace ui
