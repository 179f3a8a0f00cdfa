// Moving along a run. A position is a step and a phase of it; only in the last phase has the step been taken.
#pragma once

#include <utility>

#include "scene/scene.hpp"

namespace scene {

inline std::size_t steps_taken(const Viewing& at) { return at.step + (at.phase == Phase::update ? 1 : 0); }

inline bool is_under_way(const Viewing& at) { return at.step > 0 || at.phase != Phase::choose; }

/// Goes to where that many steps have been taken.
inline void go_to(Viewing& at, std::size_t taken) {
  at.step = taken == 0 ? 0 : taken - 1;
  at.phase = taken == 0 ? Phase::choose : Phase::update;
}

inline void next_phase(Viewing& at) {
  if (at.phase == Phase::update) {
    ++at.step;
    at.phase = Phase::choose;
  } else {
    at.phase = static_cast<Phase>(std::to_underlying(at.phase) + 1);
  }
}

/// Within a step, by a phase; otherwise by a whole step.
inline void go_back(Viewing& at) {
  if (at.phase == Phase::choose || at.phase == Phase::update) {
    go_to(at, at.step);
  } else {
    at.phase = static_cast<Phase>(std::to_underlying(at.phase) - 1);
  }
}

}  // namespace scene
