// The exercises, and what they share to draw numbers that suit pencil and paper.
#pragma once

#include "classroom/question.hpp"
#include "scene/edits.hpp"
#include "svm/random.hpp"

namespace classroom {

using Drawn = std::optional<Question>;
using svm::Random;

// model_sums.cpp
Drawn point_margins(Random& random);
Drawn margin_width(Random& random);
Drawn weight_vector(Random& random);
Drawn bias(Random& random);
Drawn find_multipliers(Random& random);
Drawn dual_objective(Random& random);
Drawn slack(Random& random);
Drawn polynomial_value(Random& random);
Drawn rbf_value(Random& random);

// step_sums.cpp
Drawn error_value(Random& random);
Drawn choose_partner(Random& random);
Drawn step_bounds(Random& random);
Drawn curvature(Random& random);
Drawn clip(Random& random);
Drawn errors_after(Random& random);
Drawn whole_step(Random& random);

// constructions.cpp
Drawn widest_line(Random& random);
Drawn click_support(Random& random);
Drawn click_violators(Random& random);
Drawn halve_margin(Random& random);
Drawn empty_the_margin(Random& random);
Drawn lower_test_error(Random& random);
Drawn few_pairs(Random& random);

/// A whole number from `low` to `high`.
double whole(Random& random, int low, int high);

/// Large enough for no slack among points on the grid.
constexpr double hard_cost = 1000;

/// A linear scene. Its rows are of the classes +1 and −1 in turn.
scene::Scene scene_of(const std::vector<scene::Place>& places, double cost);
/// Different points with whole coordinates from −`reach` to `reach`.
scene::Scene grid_scene(Random& random, std::size_t count, int reach, double cost);
/// The same, with a line between the classes.
scene::Scene separable_scene(Random& random, std::size_t count, int reach);

/// SMO in the middle of a run on a few grid points, with C = 1 and each α a multiple of a quarter.
struct Paper {
  scene::Scene scene;
  std::unique_ptr<svm::Stepper> stepper;
  svm::Solution now;

  double y(std::size_t k) const { return stepper->problem().y[k]; }
  svm::Point x(std::size_t k) const { return stepper->problem().x[k]; }
  double error(std::size_t k) const { return now.decisions[k] - y(k); }
};

/// SMO on that scene, at α = 0.
std::unique_ptr<svm::Stepper> stepper_on(const scene::Scene& scene);
Paper draw_paper(Random& random, std::size_t count = 4);

/// A question on the scene, with a table of each point's number, place and class.
Question question_on(const scene::Scene& scene);
/// The same, with α.
Question question_on(const Paper& paper);
void add_column(Question& question, const char* head, const Numbers& values);

std::string shown(double value);
/// In brackets if it is negative, to stand in a product.
std::string factor(double value);
std::string shown(svm::Point point);
/// "1, 4, 5".
std::string listed(const svm::Indices& rows);

/// Fills {0}, {1}, … of the prompt or the solution, whose key the catalogue sets.
void fill(text::Message& message, std::initializer_list<std::string> arguments);
/// Sets the fields and their answers.
void ask(Question& question, std::initializer_list<std::pair<const char*, double>> fields);

}  // namespace classroom
