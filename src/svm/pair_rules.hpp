// The ways to choose SMO's next pair. Each is a small value, so a copy of it resumes exactly where it was.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "svm/dual.hpp"
#include "svm/random.hpp"

namespace svm {

enum class Rule : std::uint8_t { second_order, max_violation, platt, textbook, simplified };

enum class Reason : std::uint8_t {
  best_promise,      ///< i violates most, and j promises the largest gain with it
  worst_violation,   ///< the two extremes
  largest_gap_free,  ///< i is the sweep's next violator; j has the largest |Eᵢ − Eⱼ| of the free points
  largest_gap_seen,  ///< …of the points seen so far
  next_free,         ///< …earlier partners failed, so the free points are tried in turn
  next_any,          ///< …and then all points
  random_partner,
  by_hand,
};

/// Why a planned step is passed over.
enum class Refusal : std::uint8_t { none, no_room, no_curvature, too_small };

struct Choice {
  std::size_t i = 0;
  std::size_t j = 0;
  Reason reason = Reason::by_hand;
};

/// What a rule may look at.
struct RuleInput {
  const Dual& dual;
  double bias;
  double tolerance;
  /// The violation at which the rules that can see it stop.
  double goal;
  std::function<std::size_t(std::size_t)> second_order_partner;
};

/// The 1998 test of one point against the current b: yE < −tolerance with α < C, or yE > tolerance with α > 0.
bool violates_kkt(const Dual& dual, std::size_t i, double bias, double tolerance);

/// The outer loop that the older rules share: it walks over the points and stops at each violator.
class Sweep {
 public:
  enum class Pattern : std::uint8_t {
    alternating,  ///< all points, the free ones until nothing changes, all again; ends when all change nothing
    all_points,   ///< ends after many sweeps in a row that change nothing
  };

  explicit Sweep(Pattern pattern) : pattern_(pattern) {}
  std::optional<std::size_t> next_violator(const Dual& dual, double bias, double tolerance);
  void note_change() { changed_ = true; }

 private:
  bool start_next(const Dual& dual);

  Pattern pattern_;
  /// Nothing in a sweep of all points.
  std::optional<Indices> free_points_;
  std::size_t place_ = 0;
  bool changed_ = false;
  int idle_sweeps_ = 0;
};

/// Starts from the worst violator, and stops only at the optimum.
struct GreedyRule {
  bool second_order = true;
  bool stuck = false;

  std::optional<Choice> choose(const RuleInput& input) const;
  Refusal judge(const Step& step);
};

/// Platt's heuristics: the most promising partner, failing that each free point, failing that each point.
struct PlattRule {
  Random random;
  Sweep sweep{Sweep::Pattern::alternating};
  std::optional<std::size_t> examined = std::nullopt;
  Reason stage = Reason::next_free;
  std::size_t start = 0;
  std::size_t tried = 0;

  std::optional<Choice> choose(const RuleInput& input);
  Refusal judge(const Step& step);

 private:
  std::optional<Choice> next_fallback(const Dual& dual, std::size_t i);
};

/// The "full SMO" of Harrington's Machine Learning in Action. It tries one partner only, and so can stop short.
struct TextbookRule {
  Random random;
  Sweep sweep{Sweep::Pattern::alternating};
  std::vector<bool> seen = {};

  std::optional<Choice> choose(const RuleInput& input);
  Refusal judge(const Step& step);
};

/// Each violator in turn, with a partner drawn at random.
struct SimplifiedRule {
  Random random;
  Sweep sweep{Sweep::Pattern::all_points};

  std::optional<Choice> choose(const RuleInput& input);
  Refusal judge(const Step& step);
};

/// `choose` gives nothing when the rule has ended. `judge` must follow it, with the step planned for that pair.
using PairRule = std::variant<GreedyRule, PlattRule, TextbookRule, SimplifiedRule>;

PairRule make_rule(Rule rule, std::uint64_t seed);

/// Refuses only a step that changes nothing.
Refusal judge_by_movement(const Step& step);

}  // namespace svm
