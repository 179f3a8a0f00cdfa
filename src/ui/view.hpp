#pragma once

#include "ui/play/point_table.hpp"
#include "ui/plot/pointer_tools.hpp"

namespace ui {

/// What stays the same when the view changes.
struct Workbench {
  Plot plot;
  PointerTools tools;
  PointTable table;
};

/// One tab of the page. The shell decides where its parts go: side by side, or stacked on a narrow screen.
class View {
 public:
  virtual ~View() = default;

  /// The large picture, and the bar under it.
  virtual void stage(Frame& frame, Box box) = 0;
  /// These two fill a panel, row by row.
  virtual void setup(Frame& frame) = 0;
  virtual void details(Frame& frame) = 0;

  /// Does a slice of whatever the view is waiting for. True while there is more.
  virtual bool work(scene::Session& session, svm::Work budget) = 0;
  /// The two-class solution on show, if there is one.
  virtual scene::SharedPair shown(const scene::Session& session) const = 0;
};

/// Cuts the bar for buttons off the foot of a stage, and returns the room inside it.
Box cut_bar(Box& stage);
/// Undo and Redo, from the left of a bar. The shell carries them out, as it does their keys.
void undo_buttons(const scene::History& history, Box& bar);
/// Undo, Redo and Fit, from the left of a bar.
void history_buttons(Frame& frame, Plot& plot, Box& bar);

}  // namespace ui
