#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "svm/dual.hpp"
#include "svm/free_set.hpp"
#include "svm/gram.hpp"

namespace svm {

/// SMO on a few points while all others hold still. Its scans are short, and its kernel rows stay close at hand.
class WorkingSet {
 public:
  /// Takes these points from `whole`, to bring their violation down to `goal`. `gram` must outlive the work.
  void start(const Dual& whole, Indices members, const std::vector<double>& diagonal, Gram& gram, double kernel_noise,
             double goal);

  /// Takes one step, or does a piece of a direct solve. False when there is nothing left to do.
  bool proceed();

  const Indices& members() const { return members_; }
  /// The multipliers, in the order of `members`.
  const Dual& dual() const { return dual_; }
  std::int64_t steps() const { return steps_; }
  /// The work done since this was last called.
  Work take_work() { return std::exchange(work_, 0); }

 private:
  const double* row(std::size_t member);
  bool step();
  void cut_zigzag_short();

  Indices members_;
  Dual dual_;
  std::vector<double> diagonal_;
  Gram* gram_ = nullptr;
  double kernel_noise_ = 0;
  double goal_ = 0;
  std::size_t row_size_ = 0;
  std::vector<double> rows_;
  std::vector<std::uint8_t> row_is_filled_;
  std::int64_t steps_ = 0;
  FreeSet free_set_;
  /// What direct solves may still spend.
  Work credit_ = 0;
  Work work_ = 0;
};

}  // namespace svm
