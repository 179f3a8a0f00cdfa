#include "ui/view.hpp"

namespace ui {

Box cut_bar(Box& stage) {
  const Box bar = stage.cut_bottom(theme().target + 16);
  draw_line(bar.min + ImVec2(0, 0.5F), {bar.max.x, bar.min.y + 0.5F}, theme().line);
  return bar.inset(10, gap);
}

void undo_buttons(const scene::History& history, Box& bar) {
  const auto pressed = [&](const char* key, bool enabled) {
    return button(bar.cut_left(button_width(key), 6), key, {.enabled = enabled});
  };
  if (pressed("bar.undo", history.can_undo())) controls().send("history", "undo");
  if (pressed("bar.redo", history.can_redo())) controls().send("history", "redo");
}

void history_buttons(Frame& frame, Plot& plot, Box& bar) {
  undo_buttons(frame.session.history, bar);
  if (button(bar.cut_left(button_width("bar.fit"), 6), "bar.fit")) plot.fit(frame.scene);
}

}  // namespace ui
