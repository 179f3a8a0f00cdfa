#pragma once

#include "ui/plot/plot.hpp"

namespace ui {

/// Turns the pointer and the keys on the plot into edits, panning and zooming.
class PointerTools {
 public:
  /// Gives the plot its box. Unless `editing`, clicks only select. Returns the point that was clicked or entered.
  std::optional<std::size_t> operate(Frame& frame, Plot& plot, const Box& box, bool editing = true);

 private:
  enum class Drag : std::uint8_t { none, pan, point, paint };

  void show_cursor(const Plot& plot, Tool tool) const;
  void tap(scene::Scene& scene, Plot& plot, Tool tool, std::optional<std::size_t> point) const;
  void press(Frame& frame, Plot& plot, Tool tool);
  void hold(Frame& frame, Plot& plot, Tool tool);
  void paint(Frame& frame, Plot& plot, Tool tool, ImVec2 at);

  Drag drag_ = Drag::none;
  bool moved_ = false;
  bool other_class_ = false;
  ImVec2 pressed_at_;
  ImVec2 last_;
  ImVec2 grip_;
  std::optional<std::size_t> held_point_;
  svm::Random spray_;
};

}  // namespace ui
