#pragma once

#include "scene/tuning/study.hpp"
#include "ui/view.hpp"

namespace ui {

/// Try many settings, and let cross-validation choose.
class TuneView final : public View {
 public:
  explicit TuneView(Workbench& bench) : bench_(bench) {}

  void stage(Frame& frame, Box box) override;
  void setup(Frame& frame) override;
  void details(Frame& frame) override;
  bool work(scene::Session& session, svm::Work budget) override;
  scene::SharedPair shown(const scene::Session& session) const override { return session.model.pair(); }

 private:
  /// The batch for the frame's scene as it now stands, or null.
  scene::Batch* follow(Frame& frame);
  void results(Frame& frame, const Box& box);
  /// For a small screen, where the panel of results may be out of sight.
  void next_step_button(Frame& frame, Box box);
  void best_section(Frame& frame, const scene::Batch& batch);
  void apply(Frame& frame, std::optional<std::size_t> trial) const;

  Workbench& bench_;
  scene::Study study_;
  /// Which of the two shows, where there is no room for both the results and the plot.
  bool plot_instead_ = false;
};

}  // namespace ui
