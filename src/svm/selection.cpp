#include "svm/selection.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace svm {
namespace {

constexpr double never = -std::numeric_limits<double>::infinity();
constexpr std::size_t least_members = 128;
/// The kernel values among the members then take 8 MB.
constexpr std::size_t most_members = 1024;
/// Up to this size, one working set holds the whole problem.
constexpr std::size_t small_problem = 256;

/// Keeps the `count` points with the highest scores offered; of equals, the first.
class Highest {
 public:
  explicit Highest(std::size_t count) : count_(count) { kept_.reserve(2 * count); }

  void offer(double score, std::size_t i) {
    if (score <= cutoff_) return;
    kept_.emplace_back(-score, i);
    if (kept_.size() < 2 * count_) return;
    const auto last = kept_.begin() + static_cast<std::ptrdiff_t>(count_) - 1;
    std::ranges::nth_element(kept_, last);
    cutoff_ = -last->first;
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
  double cutoff_ = never;
  std::vector<std::pair<double, std::size_t>> kept_;
};

/// The `count` points with the largest violations, the worst first.
Indices worst_violators(std::size_t points, std::size_t count, auto violation) {
  Highest worst(count);
  for (std::size_t i = 0; i < points; ++i) worst.offer(violation(i), i);
  return worst.in_order();
}

/// `count` violators drawn at random or, if there are not so many, the points that come nearest.
Indices any_violators(std::size_t points, std::size_t count, auto violation, Random& random) {
  Indices violators(points);
  std::size_t found = 0;
  for (std::size_t i = 0; i < points; ++i) {
    violators[found] = i;
    found += violation(i) > 0 ? 1 : 0;
  }
  if (found <= count) return worst_violators(points, count, violation);
  for (std::size_t k = 0; k < count; ++k) std::swap(violators[k], violators[k + random.below(found - k)]);
  violators.resize(count);
  return violators;
}

/// Each round ends with a pass over all points. Where that means computing kernel values again, rounds should be few,
/// so the set makes room for all the free points, and for more newcomers the more points there are.
std::size_t member_count(std::size_t points, std::size_t free, bool rows_are_kept) {
  const std::size_t extra = rows_are_kept ? free / 8 : (points / 40) + free + (free / 4);
  return std::min(least_members + extra, most_members);
}

}  // namespace

Indices choose_members(const Dual& dual, const Indices& previous, bool rows_are_kept, Random& random) {
  const Indices free = dual.free_points();
  const std::size_t count = member_count(dual.size(), free.size(), rows_are_kept);
  if (dual.size() <= std::max(count, small_problem)) return all_indices(dual.size());

  Indices members;
  std::vector<std::uint8_t> taken(dual.size());
  const auto take = [&](std::size_t i) {
    if (members.size() < count && std::exchange(taken[i], 1) == 0) members.push_back(i);
  };
  const Extremes extremes = dual.extremes();
  take(dual.lowest_rising(extremes));
  take(dual.highest_falling(extremes));

  const bool free_fit = 5 * free.size() < 4 * count;
  if (free_fit) std::ranges::for_each(free, take);
  // Otherwise the newest of them stay, which come last.
  for (std::size_t k = previous.size(); k-- > 0 && members.size() < count / 2;) {
    if (dual.is_free(previous[k])) take(previous[k]);
  }

  // With few free points f is smooth, so the worst violators all lie together, and mending f there bends it elsewhere.
  // A random draw holds it in place everywhere. But a kept row is wasted on a point that is only passing through.
  const bool draw = free_fit && !rows_are_kept;
  const std::size_t wanted = (count - members.size() + 2) / 2;
  const auto violators = [&](auto excess) {
    const auto violation = [&](std::size_t i) { return taken[i] == 0 ? excess(i) : never; };
    return draw ? any_violators(dual.size(), wanted, violation, random)
                : worst_violators(dual.size(), wanted, violation);
  };
  const double b = dual.best_bias();
  const Indices rising = violators([&](std::size_t i) { return -(dual.error_if_rising(i) + b); });
  const Indices falling = violators([&](std::size_t i) { return dual.error_if_falling(i) + b; });
  for (std::size_t k = 0; k < std::max(rising.size(), falling.size()); ++k) {
    if (k < rising.size()) take(rising[k]);
    if (k < falling.size()) take(falling[k]);
  }
  return members;
}

}  // namespace svm
