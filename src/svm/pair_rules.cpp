#include "svm/pair_rules.hpp"

#include <cmath>

namespace svm {
namespace {

std::size_t random_other(Random& random, std::size_t count, std::size_t i) {
  const std::size_t drawn = random.below(count - 1);
  return drawn < i ? drawn : drawn + 1;
}

/// The eligible point with the largest |Eᵢ − Eⱼ|; of equals, the first.
std::optional<std::size_t> largest_gap(const Dual& dual, std::size_t i, auto eligible) {
  std::optional<std::size_t> best;
  double largest = -1;
  for (std::size_t j = 0; j < dual.size(); ++j) {
    const double gap = std::abs(dual.errors()[i] - dual.errors()[j]);
    if (j == i || !eligible(j) || gap <= largest) continue;
    largest = gap;
    best = j;
  }
  return best;
}

/// The three tests of the textbook's code.
Refusal judge_as_textbook(const Step& step) {
  if (step.low == step.high) return Refusal::no_room;
  if (step.eta <= 0) return Refusal::no_curvature;
  return std::abs(step.alpha_j - step.j.alpha) < 1e-5 ? Refusal::too_small : Refusal::none;
}

}  // namespace

bool violates_kkt(const Dual& dual, std::size_t i, double bias, double tolerance) {
  const double error = dual.errors()[i] + bias;
  return (dual.can_rise(i) && error < -tolerance) || (dual.can_fall(i) && error > tolerance);
}

Refusal judge_by_movement(const Step& step) {
  if (step.moves()) return Refusal::none;
  return step.low == step.high ? Refusal::no_room : Refusal::too_small;
}

std::optional<std::size_t> Sweep::next_violator(const Dual& dual, double bias, double tolerance) {
  for (bool sweeping = true; sweeping; sweeping = start_next(dual)) {
    while (place_ < (free_points_ ? free_points_->size() : dual.size())) {
      const std::size_t i = free_points_ ? (*free_points_)[place_] : place_;
      ++place_;
      if (violates_kkt(dual, i, bias, tolerance)) return i;
    }
  }
  return std::nullopt;
}

bool Sweep::start_next(const Dual& dual) {
  constexpr int patience = 40;
  if (pattern_ == Pattern::all_points) {
    idle_sweeps_ = changed_ ? 0 : idle_sweeps_ + 1;
    if (idle_sweeps_ >= patience) return false;
  } else if (changed_) {
    free_points_ = dual.free_points();
  } else if (free_points_) {
    free_points_.reset();
  } else {
    return false;
  }
  place_ = 0;
  changed_ = false;
  return true;
}

std::optional<Choice> GreedyRule::choose(const RuleInput& input) const {
  const Extremes extremes = input.dual.extremes();
  if (stuck || extremes.violation() <= input.goal) return std::nullopt;
  const std::size_t i = input.dual.lowest_rising(extremes);
  if (second_order) return Choice{.i = i, .j = input.second_order_partner(i), .reason = Reason::best_promise};
  return Choice{.i = i, .j = input.dual.highest_falling(extremes), .reason = Reason::worst_violation};
}

Refusal GreedyRule::judge(const Step& step) {
  stuck = !step.moves();
  return judge_by_movement(step);
}

std::optional<Choice> PlattRule::choose(const RuleInput& input) {
  const Dual& dual = input.dual;
  while (true) {
    if (examined) {
      if (const auto choice = next_fallback(dual, *examined)) return choice;
    }
    // Two points that each miss by half the goal make a pair that misses by all of it.
    examined = sweep.next_violator(dual, input.bias, input.goal / 2);
    if (!examined) return std::nullopt;
    stage = Reason::next_free;
    start = random.below(dual.size());
    tried = 0;
    if (dual.free_points().size() < 2) continue;
    if (const auto j = largest_gap(dual, *examined, [&](std::size_t k) { return dual.is_free(k); })) {
      return Choice{.i = *examined, .j = *j, .reason = Reason::largest_gap_free};
    }
  }
}

std::optional<Choice> PlattRule::next_fallback(const Dual& dual, std::size_t i) {
  while (tried < dual.size() || stage == Reason::next_free) {
    if (tried == dual.size()) {
      stage = Reason::next_any;
      start = random.below(dual.size());
      tried = 0;
    }
    const std::size_t j = (start + tried++) % dual.size();
    if (j != i && (stage == Reason::next_any || dual.is_free(j))) return Choice{.i = i, .j = j, .reason = stage};
  }
  return std::nullopt;
}

Refusal PlattRule::judge(const Step& step) {
  // The paper's test for a negligible move. Its ε of 1e-3 would stop short of any tighter tolerance.
  constexpr double epsilon = 1e-12;
  if (step.low == step.high) return Refusal::no_room;
  if (std::abs(step.alpha_j - step.j.alpha) <= epsilon * (step.alpha_j + step.j.alpha)) return Refusal::too_small;
  examined.reset();
  sweep.note_change();
  return Refusal::none;
}

std::optional<Choice> TextbookRule::choose(const RuleInput& input) {
  const std::optional<std::size_t> i = sweep.next_violator(input.dual, input.bias, input.tolerance);
  if (!i) return std::nullopt;
  seen.resize(input.dual.size());
  seen[*i] = true;
  if (const auto j = largest_gap(input.dual, *i, [&](std::size_t k) -> bool { return seen[k]; })) {
    return Choice{.i = *i, .j = *j, .reason = Reason::largest_gap_seen};
  }
  return Choice{.i = *i, .j = random_other(random, input.dual.size(), *i), .reason = Reason::random_partner};
}

Refusal TextbookRule::judge(const Step& step) {
  const Refusal refusal = judge_as_textbook(step);
  if (refusal == Refusal::none || refusal == Refusal::too_small) seen[step.j.index] = true;
  if (refusal == Refusal::none) sweep.note_change();
  return refusal;
}

std::optional<Choice> SimplifiedRule::choose(const RuleInput& input) {
  const std::optional<std::size_t> i = sweep.next_violator(input.dual, input.bias, input.tolerance / 2);
  if (!i) return std::nullopt;
  return Choice{.i = *i, .j = random_other(random, input.dual.size(), *i), .reason = Reason::random_partner};
}

Refusal SimplifiedRule::judge(const Step& step) {
  const Refusal refusal = judge_as_textbook(step);
  if (refusal == Refusal::none) sweep.note_change();
  return refusal;
}

PairRule make_rule(Rule rule, std::uint64_t seed) {
  switch (rule) {
    case Rule::platt: return PlattRule{.random = Random(seed)};
    case Rule::textbook: return TextbookRule{.random = Random(seed)};
    case Rule::simplified: return SimplifiedRule{.random = Random(seed)};
    case Rule::second_order:
    case Rule::max_violation: break;
  }
  return GreedyRule{.second_order = rule == Rule::second_order};
}

}  // namespace svm
