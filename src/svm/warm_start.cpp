#include "svm/warm_start.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "svm/gram.hpp"

namespace svm {
namespace {

/// With more edits than this, the sums are left to the solver, which can pause while it computes them.
constexpr std::size_t most_edits = 64;

struct Match {
  std::size_t before = 0;
  std::size_t now = 0;
  bool moved = false;
};

/// Pairs the rows of two problems, in order. A row that differs counts as added or removed while the lengths call for
/// that, and otherwise as moved.
std::vector<Match> match_rows(const Problem& earlier, const Problem& problem) {
  std::vector<Match> matches;
  matches.reserve(problem.size());
  for (std::size_t before = 0, now = 0; before < earlier.size() && now < problem.size();) {
    const bool same_class = earlier.y[before] == problem.y[now];
    const bool same = same_class && std::ranges::equal(earlier.x[before], problem.x[now]);
    const std::size_t left_before = earlier.size() - before;
    const std::size_t left_now = problem.size() - now;
    if (same || (same_class && left_before == left_now)) matches.push_back({before, now, !same});
    if (same || left_before >= left_now) ++before;
    if (same || left_now >= left_before) ++now;
  }
  return matches;
}

/// Fills in the sums: the earlier ones, scaled as the multipliers were, and corrected for each term that differs.
void carry_sums(const Problem& earlier, const Solution& solution, const Problem& problem,
                const std::vector<Match>& matches, double scale, Start& start) {
  constexpr double epsilon = std::numeric_limits<double>::epsilon();
  std::vector<double> sums(problem.size());
  std::vector<double> doubts(problem.size());
  std::vector<double> gone = solution.alphas;
  std::vector<double> come = start.alphas;
  std::vector<bool> known(problem.size());
  const double bias = solution.model.shifted_bias;
  for (const auto [before, now, moved] : matches) {
    if (moved) continue;
    known[now] = true;
    sums[now] = scale * (solution.decisions[before] - bias);
    const double magnitude = 1 + std::abs(sums[now]) + (scale * (1 + std::abs(bias)));
    doubts[now] = (scale * solution.doubts[before]) + (4 * epsilon * magnitude);
    const double surplus = start.alphas[now] - (scale * solution.alphas[before]);
    if (std::abs(surplus) <= (scale == 1 ? 0 : epsilon * start.alphas[now])) gone[before] = come[now] = 0;
  }
  Indices unknown;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    if (!known[i]) unknown.push_back(i);
  }
  for (double& alpha : gone) alpha *= -scale;
  const std::array corrections{Model(earlier, gone, 0), Model(problem, come, 0)};
  if (corrections[0].support.size() + corrections[1].support.size() + unknown.size() > most_edits) return;

  // Scaling rounded each multiplier, too.
  double weight = 0;
  for (const double alpha : start.alphas) weight += scale == 1 ? 0 : alpha;
  for (const Model& correction : corrections) {
    if (correction.support.empty()) continue;
    std::ranges::transform(sums, correction.decision(problem.x), sums.begin(), std::plus{});
    for (const double coefficient : correction.coefficients) weight += std::abs(coefficient);
  }
  const double noise =
      std::max(kernel_noise(earlier.space, Precision::twice), kernel_noise(problem.space, Precision::twice));
  for (double& doubt : doubts) doubt += noise * weight;
  const std::vector<double> fresh = Model(problem, start.alphas, 0).decision(problem.x.subset(unknown));
  for (std::size_t k = 0; k < unknown.size(); ++k) sums[unknown[k]] = fresh[k];
  start.sums = std::move(sums);
  start.doubts = std::move(doubts);
}

}  // namespace

Start carry_over(const Problem& earlier, const Solution& solution, const Problem& problem, const Options& options) {
  Start start;
  if (earlier.x.features() != problem.x.features()) return start;
  const std::vector<Match> matches = match_rows(earlier, problem);
  if (matches.empty()) return start;

  // Multipliers at their bound follow C, and the free ones must grow with them to keep the balance. Without any at
  // the bound the margin is hard, and C has no say. After a leap in C, the old ones are the better guess too.
  const auto growth = [&](const Match& match) { return problem.upper[match.now] / earlier.upper[match.before]; };
  const auto is_bound = [&](const Match& match) {
    return solution.alphas[match.before] == earlier.upper[match.before];
  };
  const bool follows = std::ranges::any_of(matches, is_bound) && growth(matches[0]) < 4;
  start.alphas.resize(problem.size());
  for (const Match& match : matches) {
    const double alpha = solution.alphas[match.before] * (follows ? growth(match) : 1);
    start.alphas[match.now] = follows && is_bound(match) ? problem.upper[match.now] : alpha;
  }

  // The linear kernel's sums cost next to nothing, and an aim asks for digits that old sums would blur.
  const Kernel& kernel = problem.space.kernel;
  const bool worth_carrying = kernel.kind != KernelKind::linear && !options.aim;
  if (worth_carrying && kernel == earlier.space.kernel && !solution.doubts.empty()) {
    carry_sums(earlier, solution, problem, matches, follows ? growth(matches[0]) : 1, start);
  }
  return start;
}

std::vector<double> make_feasible(const Problem& problem, std::vector<double> alphas) {
  alphas.resize(problem.size());
  double excess = 0;  // Σ αy
  double lost = 0;    // what rounding has dropped from that sum (Kahan, 1965)
  double total = 0;
  for (std::size_t i = 0; i < alphas.size(); ++i) {
    alphas[i] = std::clamp(alphas[i], 0.0, problem.upper[i]);
    const double term = (problem.y[i] * alphas[i]) + lost;
    const double before = std::exchange(excess, excess + term);
    lost = term - (excess - before);
    total += alphas[i];
  }
  // Mending a mere rounding would lift a point a hair off its bound.
  if (std::abs(excess) <= 1e-13 * total) return alphas;
  // The heavier class gives up the difference: its free points first, as the bound ones will want to stay bound.
  for (const bool bound_too : {false, true}) {
    for (std::size_t i = 0; i < alphas.size(); ++i) {
      if (problem.y[i] * excess <= 0 || (alphas[i] == problem.upper[i] && !bound_too)) continue;
      const double cut = std::min(alphas[i], std::abs(excess));
      alphas[i] -= cut;
      excess -= problem.y[i] * cut;
    }
  }
  return alphas;
}

}  // namespace svm
