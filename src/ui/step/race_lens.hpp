#pragma once

#include <memory>
#include <vector>

#include "scene/steps/scout.hpp"
#include "ui/step/lens.hpp"

namespace ui {

/// Every rule on the same scene, in one chart.
class RaceLens final : public Lens {
 public:
  explicit RaceLens(Workbench& bench) : bench_(bench) {}

  void stage(Frame& frame, Box box, const scene::SharedPair& optimum) override;
  void setup(Frame& frame) override;
  void details(Frame& frame, const scene::SharedPair& optimum) override;
  bool work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) override;
  scene::SharedPair shown(const scene::SharedPair& optimum) const override;

 private:
  void draw_chart(const Box& box, double best) const;

  Workbench& bench_;
  RunKey key_;
  /// In the order of svm::Rule.
  std::vector<std::unique_ptr<scene::Scout>> runners_;
  std::size_t followed_ = 0;
  /// Which of steps and kernel values runs along the chart.
  std::size_t measure_ = 0;
  TrueBoundary true_boundary_;
};

}  // namespace ui
