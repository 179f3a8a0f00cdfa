// How the interface follows the restrictions of a lesson, an exercise or an assignment.
#pragma once

#include "scene/parts.hpp"

namespace ui {

using scene::Part;

/// Holds for the rest of this pass.
void restrict_to(const scene::Restrictions& restrictions);
bool shows(Part part);
bool shows_any(scene::Parts set);
/// Whether the user may change it.
bool allows(Part part);

/// `if (const Section section(part); section) …` draws nothing of a hidden part, so the HTML mirror has none of it
/// either. The controls of a locked part are faded and take no input.
class Section {
 public:
  explicit Section(Part part);
  ~Section();
  Section(const Section&) = delete;
  Section& operator=(const Section&) = delete;

  explicit operator bool() const { return shown_; }

 private:
  bool shown_;
  bool locks_;
  int first_vertex_;
};

}  // namespace ui
