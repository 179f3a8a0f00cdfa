#pragma once

#include <memory>

#include "scene/steps/timeline.hpp"
#include "scene/steps/trace_export.hpp"
#include "ui/step/lens.hpp"
#include "ui/step/transport.hpp"

namespace ui {

/// A run from α = 0, step by step, with each step explained.
class StepsLens final : public Lens {
 public:
  explicit StepsLens(Workbench& bench) : bench_(bench) {}

  void stage(Frame& frame, Box box, const scene::SharedPair& optimum) override;
  void setup(Frame& frame) override;
  void details(Frame& frame, const scene::SharedPair& optimum) override;
  bool work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) override;
  scene::SharedPair shown(const scene::SharedPair& optimum) const override;

 private:
  const scene::Snapshot& snapshot() const;
  /// Whether the step on show is the run's last, and has been taken.
  bool at_ending() const;
  bool shows_true_boundary() const;
  void pick(scene::Scene& scene, std::size_t row);
  void by_hand_section(scene::Scene& scene);
  void note_restart(const scene::Scene& now);

  Workbench& bench_;
  RunKey key_;
  std::unique_ptr<scene::Timeline> timeline_;
  std::unique_ptr<scene::TraceExport> export_;
  Transport transport_;
  TrueBoundary true_boundary_;
  scene::Phase phase_ = scene::Phase::choose;

  /// The first half of a pair that is being picked, and why the last pick was of no use.
  std::optional<std::size_t> first_pick_;
  std::string pick_refusal_;

  /// What the last pass saw, to tell a restart from a rewind.
  scene::Scene last_scene_;
  bool restarted_ = false;
};

}  // namespace ui
