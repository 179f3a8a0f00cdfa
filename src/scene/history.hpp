#pragma once

#include <deque>

#include "scene/parts.hpp"

namespace scene {

/// The scenes so far, with a cursor on the present one.
class History {
 public:
  /// Every change to a `locked` part is refused.
  explicit History(Scene first, Parts locked = {}) : scenes_{std::move(first)}, locked_(locked) {}

  const Scene& present() const { return scenes_[cursor_]; }
  Parts locked() const { return locked_; }

  /// Makes an edited scene the present. All changes up to `end_gesture` undo as one.
  void record(Scene next);
  void end_gesture() { in_gesture_ = false; }
  bool in_gesture() const { return in_gesture_; }
  /// Makes a scene from elsewhere the present, at the step that it was on.
  void open(Scene next);

  bool can_undo() const { return cursor_ > 0; }
  bool can_redo() const { return cursor_ + 1 < scenes_.size(); }
  void undo();
  void redo();

 private:
  void push(Scene next);
  void move_cursor(std::size_t to);
  void forget_oldest();

  std::deque<Scene> scenes_;
  Parts locked_;
  std::size_t cursor_ = 0;
  bool in_gesture_ = false;
};

}  // namespace scene
