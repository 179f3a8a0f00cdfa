#pragma once

#include <array>
#include <memory>

#include "ui/step/lens.hpp"

namespace ui {

/// Inside SMO: its steps, a race of its rules, a line of one's own, and the kernel trick.
class StepView final : public View {
 public:
  explicit StepView(Workbench& bench);

  void stage(Frame& frame, Box box) override;
  void setup(Frame& frame) override;
  void details(Frame& frame) override;
  bool work(scene::Session& session, svm::Work budget) override;
  scene::SharedPair shown(const scene::Session& session) const override;

 private:
  /// Null while the scene is one that it cannot show.
  Lens* lens(const scene::Session& session) const;

  Workbench& bench_;
  /// In the order of scene::Lens.
  std::array<std::unique_ptr<Lens>, 4> lenses_;
  bool history_in_stage_ = true;
};

}  // namespace ui
