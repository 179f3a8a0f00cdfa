#include "svm/working_set.hpp"

#include <algorithm>
#include <utility>

namespace svm {
namespace {

/// The scans of one step cost about this much per point.
constexpr Work step_work_per_point = 16;
/// A long round is a sign of zigzag, so the longer it is, the more each step earns for direct solves: up to this many
/// times its own cost.
constexpr Work most_direct_share = 12;

}  // namespace

void WorkingSet::start(const Dual& whole, Indices members, const std::vector<double>& diagonal, Gram& gram,
                       double kernel_noise, double goal) {
  constexpr std::size_t widest_panel = 16;
  members_ = std::move(members);
  dual_ = whole.subset(members_);
  row_size_ = (members_.size() + widest_panel - 1) / widest_panel * widest_panel;
  diagonal_ = gather(diagonal, members_);
  diagonal_.resize(row_size_);
  rows_.resize(std::max(rows_.size(), members_.size() * row_size_));
  row_is_filled_.assign(members_.size(), 0);
  gram_ = &gram;
  gram.focus(members_);
  goal_ = goal;
  kernel_noise_ = kernel_noise;
  free_set_ = {};
  steps_ = credit_ = 0;
}

const double* WorkingSet::row(std::size_t member) {
  const std::span values = std::span(rows_).subspan(member * row_size_, row_size_);
  if (std::exchange(row_is_filled_[member], 1) == 0) work_ += gram_->fill_row(member, values);
  return values.data();
}

bool WorkingSet::proceed() {
  if (!free_set_.done()) {
    const Work work = free_set_.proceed(dual_);
    work_ += work;
    credit_ -= work;
    return true;
  }
  const auto size = static_cast<Work>(members_.size());
  const Work work = step_work_per_point * (size + 32);
  work_ += work;
  credit_ += work * std::min(4 * steps_, most_direct_share * size) / size;
  if (!step()) return false;
  cut_zigzag_short();
  return true;
}

bool WorkingSet::step() {
  const Extremes extremes = dual_.extremes();
  if (extremes.violation() <= goal_) return false;
  const std::size_t i = dual_.lowest_rising(extremes);
  const double* row_i = row(i);
  const std::size_t j = dual_.second_order_partner(i, row_i, diagonal_);
  const double* row_j = row(j);

  const Step step =
      plan_step(dual_.multiplier(i), dual_.multiplier(j), {.ii = row_i[i], .jj = row_j[j], .ij = row_i[j]});
  if (i == j || !step.moves()) return false;
  dual_.apply(step, row_i, row_j);
  ++steps_;
  return true;
}

/// Solves for the free points directly, but only once the steps have earned it: so it can never lose much.
void WorkingSet::cut_zigzag_short() {
  constexpr std::int64_t steps_between_looks = 16;
  if (steps_ % steps_between_looks != 0 || credit_ < 0) return;
  const Indices free = dual_.free_points();
  if (credit_ < FreeSet::work_to_start(free.size())) return;

  std::vector<FreePoint> points;
  points.reserve(free.size());
  for (const std::size_t member : free) points.push_back({.index = member, .row = row(member)});
  free_set_ = FreeSet(std::move(points), kernel_noise_);
}

}  // namespace svm
