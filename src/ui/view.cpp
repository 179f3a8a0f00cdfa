#include "ui/view.hpp"

namespace ui {

Box cut_bar(Box& stage) {
  const Box bar = stage.cut_bottom(theme().target + 16);
  draw_line(bar.min + ImVec2(0, 0.5F), {bar.max.x, bar.min.y + 0.5F}, theme().line);
  return bar.inset(10, gap);
}

bool undo_buttons(Frame& frame, Box& bar) {
  scene::History& history = frame.session.history;
  const auto pressed = [&](const char* key, bool enabled) {
    return button(bar.cut_left(button_width(key), 6), key, {.enabled = enabled});
  };
  const bool undo = pressed("bar.undo", history.can_undo());
  const bool redo = pressed("bar.redo", history.can_redo());
  if (undo || redo) {
    undo ? history.undo() : history.redo();
    frame.scene = history.present();
  }
  return undo || redo;
}

void history_buttons(Frame& frame, Plot& plot, Box& bar) {
  if (undo_buttons(frame, bar) && !plot.shows_most_of(frame.scene)) plot.fit(frame.scene);
  if (button(bar.cut_left(button_width("bar.fit"), 6), "bar.fit")) plot.fit(frame.scene);
}

}  // namespace ui
