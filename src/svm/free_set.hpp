// SMO's step, widened from two multipliers to all the free ones.
//
// Once it is settled which points are free, the optimum is the solution of a linear system, yet SMO zigzags towards it
// for thousands of steps when C is large or the kernel is smooth. Solving that system gets there in one move.
#pragma once

#include <span>

#include "svm/dual.hpp"

namespace svm {

/// Moves the free points to their joint optimum, holding each that meets a bound on the way. rows[k] is the kernel row
/// of free[k], and `kernel_noise` the rounding error in its values. The objective never falls.
void optimise_free_set(Dual& dual, const Indices& free, std::span<const double* const> rows, double kernel_noise);

/// About what that costs.
Work free_set_work(std::size_t free, std::size_t points);

}  // namespace svm
