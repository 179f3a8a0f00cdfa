#pragma once

#include "scene/history.hpp"
#include "scene/live_model.hpp"

namespace scene {

/// One visit's state: the scenes, and the solution that follows the present one.
struct Session {
  History history{opening_scene()};
  LiveModel model;
  /// Counts the scenes that came from outside, which the plot must be fitted to.
  std::size_t arrivals = 0;

  const Scene& scene() const { return history.present(); }

  /// Replaces the scene. Undo brings the old one back.
  void open(Scene scene) {
    history.open(std::move(scene));
    ++arrivals;
  }
};

}  // namespace scene
