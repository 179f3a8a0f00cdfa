#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "svm/dual.hpp"
#include "svm/gram.hpp"

namespace svm {

/// The points worth optimising next: those still free from last time, then the worst violators of each side in turn.
Indices choose_members(const Dual& dual, const Indices& previous, std::size_t count);

/// SMO on a few points while all others hold still. Its scans are short, and its kernel rows stay close at hand.
class WorkingSet {
 public:
  /// Takes these points from `whole`, to bring their violation down to `goal`. `gram` must outlive the work.
  void start(const Dual& whole, Indices members, const std::vector<double>& diagonal, Gram& gram, double goal);

  /// One step: choose, plan, apply. False when there is none left to take.
  bool step();

  const Indices& members() const { return members_; }
  /// The multipliers, in the order of `members`.
  const Dual& dual() const { return dual_; }
  std::int64_t steps() const { return steps_; }
  /// The work done since this was last called.
  Work take_work() { return std::exchange(work_, 0); }

 private:
  const double* row(std::size_t member);
  void cut_zigzag_short();

  Indices members_;
  Dual dual_;
  std::vector<double> diagonal_;
  Gram* gram_ = nullptr;
  double goal_ = 0;
  std::size_t row_size_ = 0;
  std::vector<double> rows_;
  std::vector<std::uint8_t> row_is_filled_;
  std::int64_t steps_ = 0;
  std::int64_t steps_at_direct_solve_ = 0;
  Work work_ = 0;
};

}  // namespace svm
