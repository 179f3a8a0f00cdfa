#pragma once

#include "scene/steps/timeline.hpp"
#include "ui/plot/frame.hpp"

namespace ui {

/// The buttons and the timeline that move along a run.
class Transport {
 public:
  /// Cuts its rows off the foot of the stage. A scout that is not `current` is of an older scene, and sets no end.
  void draw(Frame& frame, Box& stage, const scene::Scout& scout, bool current);
  /// The speed, and the curves on the timeline.
  void settings();
  void pause() { playing_ = false; }

 private:
  void buttons(Frame& frame, Box row, bool at_end);
  void timeline(scene::Viewing& at, Box row, const scene::Scout& scout);
  void play(scene::Viewing& at);

  bool playing_ = false;
  std::size_t speed_ = 1;
  /// Fractions of a step that playing has yet to take.
  double due_ = 0;
  bool primal_ = false;
  bool violation_ = false;
};

}  // namespace ui
