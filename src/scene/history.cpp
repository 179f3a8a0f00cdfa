#include "scene/history.hpp"

#include <utility>

#include "scene/task.hpp"

namespace scene {
namespace {

/// Whether the Step view's run is the same in both, as far as it has been picked.
bool same_run(const Scene& first, const Scene& second) {
  const Stepping& a = first.stepping;
  const Stepping& b = second.stepping;
  return same_task(first, second) && first.open_pair == second.open_pair && a.rule == b.rule &&
         a.by_hand == b.by_hand && a.seed == b.seed && a.tolerance == b.tolerance;
}

void rewind(Viewing& viewing) {
  viewing.step = 0;
  viewing.phase = Phase::choose;
}

}  // namespace

void History::record(Scene next) {
  if (!same_run(present(), next)) {
    rewind(next.viewing);
    next.stepping.picks.clear();
    next.stepping.finish = false;
  }
  // The line is kept in the solver's units.
  const Preparation& before = present().preparation;
  if (before.standardise != next.preparation.standardise || before.features != next.preparation.features)
    next.own_line.reset();
  push(std::move(next));
}

void History::open(Scene next) {
  end_gesture();
  push(std::move(next));
  end_gesture();
}

void History::push(Scene next) {
  Scene& now = scenes_[cursor_];
  if (differ_in(locked_, now, next)) return;
  now.viewing = next.viewing;
  if (now == next) return;
  if (!std::exchange(in_gesture_, true)) {
    scenes_.resize(++cursor_);
    scenes_.emplace_back();
  }
  scenes_[cursor_] = std::move(next);
  forget_oldest();
}

void History::undo() {
  if (can_undo()) move_cursor(cursor_ - 1);
}

void History::redo() {
  if (can_redo()) move_cursor(cursor_ + 1);
}

void History::move_cursor(std::size_t to) {
  scenes_[to].viewing = present().viewing;
  if (!same_run(scenes_[to], present())) rewind(scenes_[to].viewing);
  cursor_ = to;
  end_gesture();
}

void History::forget_oldest() {
  constexpr std::size_t most_scenes = 1000;
  constexpr std::size_t most_values = data::limits::values / 2;
  std::size_t values = 0;
  std::size_t kept = 2;  // however large, the last change can be undone
  for (; kept < std::min(scenes_.size(), most_scenes); ++kept) {
    const auto& older = scenes_[cursor_ - kept].data;
    if (older != scenes_[cursor_ - kept + 1].data) values += older->samples.size() * (older->samples.x.features() + 1);
    if (values > most_values) break;
  }
  for (; scenes_.size() > kept; --cursor_) scenes_.pop_front();
}

}  // namespace scene
