#pragma once

#include <optional>

#include "svm/field.hpp"
#include "ui/step/lens.hpp"
#include "ui/step/space.hpp"

namespace ui {

/// The kernel trick in three dimensions.
class LiftLens final : public Lens {
 public:
  explicit LiftLens(Workbench& bench) : bench_(bench) {}

  void stage(Frame& frame, Box box, const scene::SharedPair& optimum) override;
  void details(Frame& frame, const scene::SharedPair& optimum) override;
  bool work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) override;

 private:
  struct Surface {
    scene::SharedPair pair;
    svm::Field field;
  };

  Workbench& bench_;
  Space space_;
  std::optional<Surface> coming_;
  std::optional<Surface> surface_;
  /// How far the points have risen, in per cent.
  double rise_ = 0;
  bool rising_ = true;
};

}  // namespace ui
