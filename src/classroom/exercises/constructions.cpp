// Exercises that are answered on the plot.
#include <algorithm>
#include <cmath>
#include <iterator>

#include "classroom/exercises/drawing.hpp"
#include "scene/figures.hpp"

namespace classroom {
namespace {

using scene::Part;
using scene::parts;

/// `free` may be changed, and `shown` only seen.
Question construction(const scene::Scene& scene, scene::Parts free, scene::Parts shown) {
  Question question;
  question.form = Question::Form::scene;
  question.scene = scene;
  question.restrictions = {.hidden = scene::all_parts - free - shown, .locked = scene::all_parts - free};
  return question;
}

void ask_for_rows(Question& question, const svm::Indices& rows, const char* missing_hint, const char* extra_hint) {
  question.form = Question::Form::points;
  question.example.chosen = rows;
  question.judge = [=](const Answer& answer, const Numbers&) {
    for (const std::size_t row : answer.chosen) {
      if (!std::ranges::contains(rows, row)) return wrong_answer(extra_hint, row);
    }
    return answer.chosen.size() == rows.size() ? right_answer() : wrong_answer(missing_hint);
  };
}

/// The place nearest to zero where f has that value.
scene::Place place_where(const svm::Solution& solution, double f) {
  const Numbers w = solution.model.w();
  const double along = (f - solution.model.b()) / solution.squared_norm;
  return {along * w[0], along * w[1]};
}

/// The first sequence of that many pairs that ends at the optimum.
// NOLINTNEXTLINE(misc-no-recursion)
bool find_picks(svm::Stepper& stepper, std::size_t count, std::vector<scene::PickedPair>& picks) {
  if (count == 0) return stepper.state().dual.extremes().violation() < 1e-9;
  const svm::Stepper::State start = stepper.state();
  for (std::size_t i = 0; i < stepper.problem().size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const svm::Attempt attempt = stepper.plan({.i = i, .j = j});
      if (!attempt.step.moves()) continue;
      stepper.apply(attempt);
      picks.push_back({.i = i, .j = j});
      if (find_picks(stepper, count - 1, picks)) return true;
      picks.pop_back();
      stepper.restore(start);
    }
  }
  return false;
}

}  // namespace

Drawn widest_line(Random& random) {
  constexpr double enough = 0.95;
  scene::Scene scene = separable_scene(random, 8, 4);
  scene.viewing.view = scene::View::step;
  scene.viewing.lens = scene::Lens::own_line;
  scene.own_line = scene::OwnLine{.ends = {-3, 0.5, 3, 0.5}};
  Readings readings(scene);
  const svm::Solution& best = readings.optimum()->solution;
  const double half = best.margin() / 2;
  if (readings[Figure::line_geometric] > 0.53 * half) return std::nullopt;
  Question question = construction(scene, {}, {});
  question.judge = [half](const Answer& answer, const Numbers&) {
    const double nearest = Readings(*answer.work)[Figure::line_geometric].value_or(0);
    if (nearest <= 0) return wrong_answer("slip.not_separated");
    return nearest >= enough * half ? right_answer()
                                    : wrong_answer("slip.wider", static_cast<int>(100 * nearest / half));
  };
  const Numbers w = best.model.w();
  const auto [x1, x2] = place_where(best, 0);
  const double reach = 3 * half;
  scene.own_line->ends = {x1 - (reach * w[1]), x2 + (reach * w[0]), x1 + (reach * w[1]), x2 - (reach * w[0])};
  question.example.work = scene;
  fill(question.solution, {listed(best.model.support_rows), shown(w), shown(best.model.b()), shown(2 * half)});
  return question;
}

Drawn click_support(Random& random) {
  const scene::Scene scene = separable_scene(random, 8, 4);
  Readings readings(scene);
  const svm::TrainedPair& pair = *readings.optimum();
  // Only scenes where α is unique, and no point is too near the margin to call by eye.
  svm::Indices rows;
  for (std::size_t k = 0; k < pair.rows.size(); ++k) {
    const scene::PointFigures point = scene::point_figures(pair, k);
    if (point.functional_margin() > 1.271) continue;
    if (point.alpha < 0.0101) return std::nullopt;
    rows.push_back(k);
  }
  const auto positives = std::ranges::count_if(rows, [&](std::size_t k) { return pair.problem.y[k] > 0; });
  if (rows.size() > 3 || positives == 0) return std::nullopt;
  Question question = question_on(scene);
  question.table.clear();
  ask_for_rows(question, rows, "slip.more_support", "slip.not_support");
  fill(question.solution, {shown(pair.solution.model.w()), shown(pair.solution.model.b()), listed(rows)});
  return question;
}

Drawn click_violators(Random& random) {
  const Paper paper = draw_paper(random, 6);
  svm::Indices rows;
  for (std::size_t k = 0; k < 6; ++k) {
    if (svm::violates_kkt(paper.stepper->state().dual, k, paper.now.model.b(), 1e-9)) rows.push_back(k);
  }
  if (rows.empty() || rows.size() > 3) return std::nullopt;
  Question question = question_on(paper);
  add_column(question, "f(x_k)", paper.now.decisions);
  ask_for_rows(question, rows, "slip.more_violators", "slip.not_violator");
  fill(question.solution, {listed(rows)});
  return question;
}

Drawn halve_margin(Random& random) {
  const scene::Scene scene = separable_scene(random, 6, 4);
  Readings readings(scene);
  const svm::TrainedPair& pair = *readings.optimum();
  const double margin = pair.solution.margin();
  // A point on the boundary, facing a support vector of the other class, is half the margin away from that class.
  scene::Scene solved = scene;
  const Numbers w = pair.solution.model.w();
  std::size_t k = 0;
  while (scene::point_figures(pair, k).functional_margin() > 1 + 1e-6) ++k;
  const double back = pair.problem.y[k] / pair.solution.squared_norm;
  const scene::Place place{pair.problem.x[k][0] - (back * w[0]), pair.problem.x[k][1] - (back * w[1])};
  scene::add_points(solved, {&place, 1}, pair.problem.y[k] > 0 ? 0 : 1);

  Question question = construction(scene, parts({Part::points}), parts({Part::solution, Part::figures}));
  question.judge = [scene, margin](const Answer& answer, const Numbers&) {
    const svm::Samples& before = scene.data->samples;
    const svm::Samples& after = answer.work->data->samples;
    if (after.size() != before.size() + 1 || after.subset(svm::all_indices(before.size())) != before ||
        answer.work->preparation != scene.preparation) {
      return wrong_answer("slip.one_point");
    }
    Readings now(*answer.work);
    if (now[Figure::bound] != 0) return wrong_answer("slip.still_separable");
    const double share = now[Figure::margin].value_or(0) / margin;
    return std::abs(share - 0.5) <= 0.025 ? right_answer() : wrong_answer("slip.share", std::lround(100 * share));
  };
  question.example.work = solved;
  if (margin < 1.9) return std::nullopt;
  fill(question.prompt, {shown(margin)});
  fill(question.solution, {std::to_string(k), shown(place)});
  return question;
}

Drawn empty_the_margin(Random& random) {
  scene::Scene scene = separable_scene(random, 6, 4);
  Question question = construction(scene, parts({Part::cost}), parts({Part::solution, Part::multipliers}));
  question.judge = [](const Answer& answer, const Numbers&) {
    Readings readings(*answer.work);
    const svm::TrainedPair* pair = readings.optimum();
    if (pair == nullptr) return wrong_answer("slip.smaller_cost");
    const auto on_margin = [](double f) { return std::abs(std::abs(f) - 1) < 1e-6; };
    return std::ranges::any_of(pair->solution.decisions, on_margin) ? wrong_answer("slip.smaller_cost")
                                                                    : right_answer();
  };
  scene.cost = 0.001;
  question.example.work = scene;
  return question;
}

Drawn lower_test_error(Random& random) {
  scene::Scene scene;
  scene::show_example(scene, {.shape = random.below(2) == 0 ? data::Shape::moons : data::Shape::ring,
                              .size = 80,
                              .noise = 40,
                              .seed = static_cast<std::uint32_t>(random.below(100'000))});
  scene.preparation.test_percent = 50;
  scene.cost = 3;
  const scene::Scene tuned = scene;
  scene.kernel.gamma = 100;
  const double reached = Readings(tuned)[Figure::test_error].value_or(100);
  const double goal = 5 * std::ceil((reached + 1) / 5);
  if (goal > 15 || Readings(scene)[Figure::test_error] <= goal) return std::nullopt;
  const Question free = construction(scene, parts({Part::cost, Part::shape}), parts({Part::solution, Part::figures}));
  Question question =
      goal_question(scene, free.restrictions, {.figure = Figure::test_error, .at_least = false, .value = goal});
  question.example.work = tuned;
  fill(question.prompt, {shown(goal)});
  fill(question.solution, {shown(tuned.kernel.gamma), shown(tuned.cost), shown(reached)});
  return question;
}

Drawn few_pairs(Random& random) {
  constexpr std::size_t fewest = 2;
  scene::Scene scene = grid_scene(random, 5, 2, 0.25 * whole(random, 1, 4));
  scene.viewing.view = scene::View::step;
  scene.stepping.by_hand = true;
  const std::unique_ptr<svm::Stepper> stepper = stepper_on(scene);
  std::vector<scene::PickedPair> picks;
  if (find_picks(*stepper, fewest - 1, picks) || !find_picks(*stepper, fewest, picks)) return std::nullopt;
  Question question = construction(scene, {}, parts({Part::solution, Part::multipliers}));
  question.judge = [](const Answer& answer, const Numbers&) {
    Readings readings(*answer.work);
    if (readings[Figure::steps] > fewest + 1) return wrong_answer("slip.fewer_pairs", fewest + 1);
    return readings[Figure::run_violation].value_or(1) <= answer.work->stepping.tolerance
               ? right_answer()
               : wrong_answer("slip.not_optimal");
  };
  scene.stepping.picks = picks;
  scene.viewing.step = fewest;
  question.example.work = scene;
  fill(question.prompt, {shown(scene.cost), std::to_string(fewest + 1)});
  fill(question.solution, {listed({picks[0].i, picks[0].j}), listed({picks[1].i, picks[1].j})});
  return question;
}

}  // namespace classroom
