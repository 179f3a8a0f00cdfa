#pragma once

#include "ui/view.hpp"

namespace ui {

/// Edit the points, and the optimum follows.
class PlayView final : public View {
 public:
  explicit PlayView(Workbench& bench) : bench_(bench) {}

  void stage(Frame& frame, Box box) override;
  void setup(Frame& frame) override;
  void details(Frame& frame) override;
  bool work(scene::Session& session, svm::Work budget) override;
  scene::SharedPair shown(const scene::Session& session) const override { return session.model.pair(); }

 private:
  /// Returns the room that its buttons leave.
  Box bar(Frame& frame, Box box);
  bool errors_section(const Frame& frame);

  Workbench& bench_;
  /// The confusion matrix and ROC stand in the solution's place.
  bool showing_errors_ = false;
  bool had_test_set_ = false;
  float room_in_bar_ = 0;
};

}  // namespace ui
