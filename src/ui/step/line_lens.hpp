#pragma once

#include "scene/steps/own_line.hpp"
#include "ui/step/lens.hpp"

namespace ui {

/// The student's own line, scored beside the optimum's.
class LineLens final : public Lens {
 public:
  explicit LineLens(Workbench& bench) : bench_(bench) {}

  void stage(Frame& frame, Box box, const scene::SharedPair& optimum) override;
  void details(Frame& frame, const scene::SharedPair& optimum) override;
  bool work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) override;

 private:
  void operate_handles(scene::Scene& scene, scene::OwnLine line) const;
  void mark_points(const svm::TrainedPair& pair) const;
  void draw_normal(const scene::OwnLine& line) const;

  Workbench& bench_;
  scene::LineScore score_;
  std::shared_ptr<const svm::Model> model_;
  render::FieldJob field_;
  TrueBoundary true_boundary_;
  bool compare_ = false;
};

}  // namespace ui
