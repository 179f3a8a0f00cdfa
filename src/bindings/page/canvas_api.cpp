// The canvas's input, frames and controls. web/page/engine.ts has the types.
#include <emscripten/bind.h>

#include "bindings/common/js.hpp"
#include "bindings/page/page.hpp"

namespace bindings {
namespace {

void set_fonts(const val& fonts) {
  const auto file = [&](const char* name) { return numbers<std::uint8_t>(fonts[name]); };
  ui::theme().regular = ui::load_font(file("regular"), file("symbols"), file("chinese"));
  ui::theme().bold = ui::load_font(file("bold"), file("symbols"), file("chinese"));
}

void set_theme(const val& colour_named, float target, bool still) {
  ui::load_colours([&](const std::string& name) { return colour_named(name).as<std::string>(); });
  ui::theme().target = target;
  ui::theme().still = still;
}

/// `source` counts as ImGuiMouseSource does.
void move_pointer(int source, float x, float y) {
  ImGui::GetIO().AddMouseSourceEvent(static_cast<ImGuiMouseSource>(source));
  ImGui::GetIO().AddMousePosEvent(x, y);
}

val describe(const ui::Control& control) {
  val object = val::object();
  object.set("kind", std::to_underlying(control.kind));
  object.set("id", control.id);
  object.set("label", control.label);
  object.set("value", control.value);
  object.set("options", string_array(control.options));
  object.set("position", control.position);
  object.set("notches", control.notches);
  object.set("inputMode", std::string(control.input_mode));
  object.set("enabled", control.enabled);
  object.set("box",
             typed_array(std::vector{control.box.min.x, control.box.min.y, control.box.width(), control.box.height()}));
  return object;
}

/// The controls in order, with null for each that is as it was in that place last time. Nothing if all are.
val changed_controls() {
  static std::vector<ui::Control> known;
  const std::vector<ui::Control>& now = ui::controls().described();
  if (now == known) return val::undefined();
  val list = val::array();
  for (std::size_t k = 0; k < now.size(); ++k)
    list.set(k, k < known.size() && known[k] == now[k] ? val::null() : describe(now[k]));
  known = now;
  return list;
}

val take_requests() {
  return array_of(ui::controls().take_requests(),
                  [](const ui::Request& request) { return string_array({request.name, request.argument}); });
}

std::string cursor() {
  if (ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand) return "pointer";
  return ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeAll ? "move" : "default";
}

}  // namespace

EMSCRIPTEN_BINDINGS(canvas) {
  using emscripten::function;
  function("start", +[] { page(); });
  function("setFonts", &set_fonts);
  function("showPanels", +[](bool setup, bool details) { page().shell().show_panels(setup, details); });
  function("setTheme", &set_theme);
  function("resize", +[](float width, float height, float density) { page().resize({width, height}, density); });
  function("rebuildGraphics", +[] { page().rebuild_graphics(); });

  function("movePointer", &move_pointer);
  function("losePointer", +[] { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); });
  function("setButton", +[](int button, bool down) { page().set_button(button, down); });
  function("isDragging", +[] { return ImGui::IsMouseDragging(ImGuiMouseButton_Left); });
  function("turnWheel", +[](float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); });
  function(
      "pinch", +[](float x, float y, float shift_x, float shift_y, double zoom) {
        page().pinch({.centre = {x, y}, .shift = {shift_x, shift_y}, .zoom = zoom});
      });
  function(
      "command", +[](std::string id, std::string command) {
        ui::controls().send(std::move(id), std::move(command));
        page().update();
      });
  function("reveal", +[](std::string id) { ui::controls().reveal(std::move(id)); });

  function("update", +[] { page().update(); });
  function("work", +[](double milliseconds) { return page().work(milliseconds); });
  function("draw", +[] { return page().draw(); });
  function("changedControls", &changed_controls);
  function("takeRequests", &take_requests);
  function("cursor", &cursor);
}

}  // namespace bindings
