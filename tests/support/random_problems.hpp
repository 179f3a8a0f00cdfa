// Seeded problems of every awkward kind, and the edits that a user makes to them.
#pragma once

#include "svm/random.hpp"
#include "svm/training.hpp"

namespace support {

struct Task {
  svm::Samples samples;
  svm::Settings settings;
};

/// Any kernel, scale, offset, balance and C, at sizes on both sides of each of the solver's thresholds.
Task random_task(svm::Random& random);

/// Moves, adds, removes or relabels points, or changes C, a class's weight or gamma.
Task random_edit(svm::Random& random, Task task);

}  // namespace support
