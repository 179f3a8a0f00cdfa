#pragma once

#include "ui/view.hpp"

namespace ui {

/// One part of the Step view. Each is handed the scene's optimum, which also holds the problem to work on.
class Lens {
 public:
  virtual ~Lens() = default;

  virtual void stage(Frame& frame, Box box, const scene::SharedPair& optimum) = 0;
  /// Its own controls, above those of the scene.
  virtual void setup(Frame& /*frame*/) {}
  virtual void details(Frame& frame, const scene::SharedPair& optimum) = 0;
  virtual bool work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) = 0;
  virtual scene::SharedPair shown(const scene::SharedPair& optimum) const { return optimum; }
};

/// Notices when the problem, or the way to run SMO on it, is no longer the one that a job was started for.
class RunKey {
 public:
  bool holds(const scene::SharedPair& optimum, const scene::Stepping& stepping) const;
  /// True if it differs from the last.
  bool renew(const scene::SharedPair& optimum, const scene::Stepping& stepping);

 private:
  scene::SharedPair optimum_;
  scene::Stepping stepping_;
};

/// The optimum's boundary, dashed, for comparison with another.
class TrueBoundary {
 public:
  bool work(const scene::SharedPair& optimum, const Plot& plot, svm::Work budget) {
    return job_.work(model_of(optimum), plot.camera, ImGui::IsAnyMouseDown(), budget);
  }
  void draw(Frame& frame) const;

 private:
  render::FieldJob job_;
};

}  // namespace ui
