#pragma once

#include "scene/digits/textbook.hpp"
#include "scene/session.hpp"

namespace ui {

/// The textbook's table for the images at hand, by the optimum and by the textbook's rule.
class TextbookTable {
 public:
  /// Starts on it, unless it has those images' results already. A click on a row takes that row's settings.
  void draw(scene::Session& session, const scene::DigitTask& task, scene::DigitSetup& setup);
  /// Lets go of the work, if it is unfinished.
  void abandon();

 private:
  bool is_for(const scene::DigitTask& task) const;

  std::shared_ptr<scene::Batch> batch_;
  scene::DigitTask task_;
};

}  // namespace ui
