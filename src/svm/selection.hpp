// Which points a round of the solver works on.
#pragma once

#include "svm/dual.hpp"
#include "svm/random.hpp"

namespace svm {

/// The next working set: the worst pair, the free points, and then violators of each side in turn. If the free points
/// are too many, it keeps some from the `previous` set. A small problem is taken whole.
Indices choose_members(const Dual& dual, const Indices& previous, bool rows_are_kept, Random& random);

}  // namespace svm
