#pragma once

#include <memory>
#include <vector>

#include "ui/view.hpp"

namespace ui {

/// Lays the current view out for the canvas's size.
class Shell {
 public:
  Shell();

  /// One pass over the whole interface, between ImGui's NewFrame and Render.
  void draw(Frame& frame);

  /// An embedded page may leave its panels out.
  void show_panels(bool setup, bool details);

  View& view(const scene::Scene& scene) const;
  const Plot& plot() const { return bench_.plot; }

 private:
  void lay_out_wide(Frame& frame, Box stage) const;
  void lay_out_narrow(Frame& frame, Box stage);

  Workbench bench_;
  /// In the order of scene::View.
  std::vector<std::unique_ptr<View>> views_;
  std::optional<std::size_t> fitted_arrival_;
  /// Which panel shows, where there is room for only one.
  std::size_t tab_ = 0;
  scene::View tabbed_view_ = scene::View::play;
  bool setup_wanted_ = true;
  bool details_wanted_ = true;
  /// A panel is also left out when a lesson hides all that it holds.
  bool with_setup_ = true;
  bool with_details_ = true;
};

}  // namespace ui
