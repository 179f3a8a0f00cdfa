// The figures of a scene, by name: lessons quote them, goals are set on them, and tests check claims with them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "scene/digits/recogniser.hpp"
#include "scene/scene.hpp"

namespace classroom {

/// Goals store these by number, so new members go at the end.
enum class Figure : std::uint8_t {
  margin,
  support,
  free,
  bound,
  mistakes,
  training_error,  ///< the errors are in per cent
  test_error,
  validation_error,  ///< of five-fold cross-validation
  b,
  norm,
  primal,
  dual,
  gap,
  slack,
  w1,
  w2,
  largest_alpha,
  points,
  cost,
  gamma,
  dimensions,
  // Of the student's own line.
  line_mistakes,
  line_functional,
  line_geometric,
  // Of the Step view's run, as far as it has gone.
  steps,
  run_dual,
  run_primal,
  run_gap,
  run_support,
  run_violation,
  // Of the step that is on show.
  eta,
  low,
  high,
  unclipped,
  clipped,
  gain,
  changed_errors,
  // Of the run's end.
  final_steps,
  final_dual,
};

constexpr auto figure_names = std::to_array<std::string_view>({"margin",
                                                               "support",
                                                               "free",
                                                               "bound",
                                                               "mistakes",
                                                               "training_error",
                                                               "test_error",
                                                               "validation_error",
                                                               "b",
                                                               "norm",
                                                               "primal",
                                                               "dual",
                                                               "gap",
                                                               "slack",
                                                               "w1",
                                                               "w2",
                                                               "largest_alpha",
                                                               "points",
                                                               "C",
                                                               "gamma",
                                                               "dimensions",
                                                               "line_mistakes",
                                                               "line_functional",
                                                               "line_geometric",
                                                               "steps",
                                                               "run_dual",
                                                               "run_primal",
                                                               "run_gap",
                                                               "run_support",
                                                               "run_violation",
                                                               "eta",
                                                               "L",
                                                               "H",
                                                               "unclipped",
                                                               "clipped",
                                                               "gain",
                                                               "changed_errors",
                                                               "final_steps",
                                                               "final_dual"});

/// A goal can be set on this one and those before it.
constexpr Figure last_goal_figure = Figure::slack;

/// Larger scenes are not read, so that marking a class stays quick.
constexpr std::size_t most_points = 500;
constexpr std::size_t most_values = 20 * most_points;
bool is_small(const scene::Scene& scene);

/// The index of a name in one of the lists of names.
template <typename Enum>
std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name) {
  for (std::size_t k = 0; k < names.size(); ++k) {
    if (names[k] == name) return static_cast<Enum>(k);
  }
  return std::nullopt;
}

/// Solves a scene when first asked, and only as far as the figure needs.
class Readings {
 public:
  explicit Readings(scene::Scene scene);

  /// Nothing if the scene has no such figure, or the solver does not reach the optimum within a moment.
  std::optional<double> operator[](Figure figure);
  /// The optimum. Null in the same cases.
  const svm::TrainedPair* optimum();

 private:
  std::optional<double> of_optimum(Figure figure);
  std::optional<double> of_line(Figure figure);
  std::optional<double> of_run(Figure figure) const;
  std::optional<double> validation_error() const;

  scene::Scene scene_;
  bool solvable_;
  std::optional<svm::Training> training_;
};

/// Those of the figures that a model of the Digits view has.
std::optional<double> digit_reading(const scene::DigitModel& model, Figure figure);

/// As lessons and verdicts show it.
std::string figure_text(std::optional<double> value);

}  // namespace classroom
