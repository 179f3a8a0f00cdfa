#include "svm/working_set.hpp"

#include <algorithm>
#include <utility>

#include "svm/free_set.hpp"

namespace svm {
namespace {

/// The scans of one step cost about this much per point.
constexpr Work step_work_per_point = 10;

/// Keeps the `count` points with the lowest scores offered; of equals, the first.
class Lowest {
 public:
  explicit Lowest(std::size_t count) : count_(count) { kept_.reserve(2 * count); }

  void offer(double score, std::size_t i) {
    if (score >= cutoff_) return;
    kept_.emplace_back(score, i);
    if (kept_.size() < 2 * count_) return;
    const auto last = kept_.begin() + static_cast<std::ptrdiff_t>(count_) - 1;
    std::ranges::nth_element(kept_, last);
    cutoff_ = last->first;
    kept_.resize(count_);
  }

  Indices in_order() {
    std::ranges::sort(kept_);
    Indices order(std::min(count_, kept_.size()));
    for (std::size_t k = 0; k < order.size(); ++k) order[k] = kept_[k].second;
    return order;
  }

 private:
  std::size_t count_;
  double cutoff_ = std::numeric_limits<double>::infinity();
  std::vector<std::pair<double, std::size_t>> kept_;
};

}  // namespace

Indices choose_members(const Dual& dual, const Indices& previous, std::size_t count) {
  if (dual.size() <= count) return all_indices(dual.size());
  Indices members;
  std::vector<std::uint8_t> taken(dual.size());
  const auto take = [&](std::size_t i) {
    if (members.size() < count && std::exchange(taken[i], 1) == 0) members.push_back(i);
  };
  // The newest come last, and are kept first.
  for (std::size_t k = previous.size(); k-- > 0 && members.size() < count / 2;) {
    if (dual.is_free(previous[k])) take(previous[k]);
  }

  Lowest rising(count - members.size());
  Lowest falling(count - members.size());
  for (std::size_t i = 0; i < dual.size(); ++i) {
    if (taken[i] != 0) continue;
    if (dual.can_rise(i)) rising.offer(dual.errors()[i], i);
    if (dual.can_fall(i)) falling.offer(-dual.errors()[i], i);
  }
  const Indices worst_rising = rising.in_order();
  const Indices worst_falling = falling.in_order();
  for (std::size_t k = 0; k < std::max(worst_rising.size(), worst_falling.size()); ++k) {
    if (k < worst_rising.size()) take(worst_rising[k]);
    if (k < worst_falling.size()) take(worst_falling[k]);
  }
  return members;
}

void WorkingSet::start(const Dual& whole, Indices members, const std::vector<double>& diagonal, Gram& gram,
                       double goal) {
  constexpr std::size_t widest_panel = 16;
  members_ = std::move(members);
  dual_ = whole.subset(members_);
  row_size_ = (members_.size() + widest_panel - 1) / widest_panel * widest_panel;
  diagonal_ = gather(diagonal, members_);
  diagonal_.resize(row_size_);
  rows_.resize(members_.size() * row_size_);
  row_is_filled_.assign(members_.size(), 0);
  gram_ = &gram;
  gram.focus(members_);
  goal_ = goal;
  steps_ = steps_at_direct_solve_ = 0;
}

const double* WorkingSet::row(std::size_t member) {
  const std::span values = std::span(rows_).subspan(member * row_size_, row_size_);
  if (std::exchange(row_is_filled_[member], 1) == 0) work_ += gram_->fill_row(member, values);
  return values.data();
}

bool WorkingSet::step() {
  cut_zigzag_short();
  work_ += step_work_per_point * static_cast<Work>(members_.size());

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

/// Solves for the free points directly, but only after the steps have cost as much: so it can never lose much.
void WorkingSet::cut_zigzag_short() {
  constexpr std::int64_t steps_between_looks = 16;
  const std::int64_t since = steps_ - steps_at_direct_solve_;
  if (since == 0 || since % steps_between_looks != 0) return;
  const Indices free = dual_.free_points();
  const Work cost = free_set_work(free.size(), members_.size());
  if (since * step_work_per_point * static_cast<Work>(members_.size()) < cost) return;

  std::vector<const double*> rows;
  rows.reserve(free.size());
  for (const std::size_t member : free) rows.push_back(row(member));
  optimise_free_set(dual_, free, rows, gram_->row_noise());
  steps_at_direct_solve_ = steps_;
  work_ += cost;
}

}  // namespace svm
