#pragma once

#include <memory>

#include "app/interface_painter.hpp"
#include "render/painter.hpp"
#include "ui/shell.hpp"

struct GLFWwindow;

namespace app {

/// The window and the frame loop. A frame runs one way: input → scene → solver → picture.
class App {
 public:
  App();

  scene::Session& session() { return session_; }
  ui::Shell& shell() { return shell_; }

  /// The canvas's size in CSS pixels, and device pixels to one of those.
  void resize(ImVec2 size, float density);
  void set_button(int button, bool down);
  void pinch(const ui::Pinch& pinch);
  /// After the browser has restored a lost WebGL context.
  void rebuild_graphics();

  /// Takes the input that has come in, and changes the scene by it.
  void update();
  /// Solves for about this long. True while there is more to do.
  bool work(double milliseconds);
  /// Draws. True if something moves, so that another frame must follow at once.
  bool draw();

 private:
  bool pass(bool drawing);

  GLFWwindow* window_;
  std::unique_ptr<render::Painter> painter_;
  std::unique_ptr<InterfacePainter> interface_painter_;
  render::Picture picture_;
  scene::Session session_;
  ui::Shell shell_;
  ui::Pinch pinch_;
  float density_ = 1;
  double last_pass_time_ = 0;
};

}  // namespace app
