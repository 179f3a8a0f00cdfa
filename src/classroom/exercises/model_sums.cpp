// Exercises to compute: margins, w and b, the dual, and kernel values.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "classroom/exercises/drawing.hpp"
#include "scene/figures.hpp"

namespace classroom {
namespace {

double total(const Numbers& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

bool is_round(double value) { return std::abs((20 * value) - std::round(20 * value)) < 1e-7; }

/// The optimum of a few points, if it has round numbers and a w off the axes.
std::optional<svm::TrainedPair> round_optimum(const scene::Scene& scene) {
  Readings readings(scene);
  const svm::TrainedPair* pair = readings.optimum();
  if (pair == nullptr) return std::nullopt;
  const auto suits = [](double part) { return is_round(part) && std::abs(part) > 0.01; };
  return std::ranges::all_of(pair->solution.model.w(), suits) ? std::optional(*pair) : std::nullopt;
}

}  // namespace

Drawn point_margins(Random& random) {
  const Paper paper = draw_paper(random);
  const std::size_t k = random.below(4);
  const Numbers w = paper.now.model.w();
  const double norm = std::sqrt(paper.now.squared_norm);
  const double f = paper.now.decisions[k];
  const double functional = paper.y(k) * f;
  if (norm < 1.2 || std::abs(f) < 0.5) return std::nullopt;
  Question question = question_on(paper.scene);
  ask(question, {{"\\hat\\gamma", functional}, {"\\gamma", functional / norm}});
  question.slips = {{"slip.times_label", {f, f / norm}}, {"slip.root", {functional, functional / (norm * norm)}}};
  fill(question.prompt, {shown(w), shown(paper.now.model.b()), std::to_string(k)});
  fill(question.solution, {shown(f), shown(paper.y(k)), shown(functional), shown(norm), shown(functional / norm)});
  return question;
}

Drawn margin_width(Random& random) {
  const scene::Scene scene = separable_scene(random, 4, 3);
  const std::optional<svm::TrainedPair> pair = round_optimum(scene);
  if (!pair) return std::nullopt;
  const double square = pair->solution.squared_norm;
  const double margin = pair->solution.margin();
  Question question = question_on(scene);
  ask(question, {{"2/\\|w\\|", margin}});
  question.slips = {{"slip.half_margin", {margin / 2}}, {"slip.root", {2 / square}}};
  fill(question.prompt, {shown(pair->solution.model.w()), shown(pair->solution.model.b())});
  fill(question.solution, {shown(square), shown(std::sqrt(square)), shown(margin)});
  return question;
}

Drawn weight_vector(Random& random) {
  const Paper paper = draw_paper(random);
  const Numbers w = paper.now.model.w();
  Numbers unsigned_sum(2);
  std::string terms;
  for (const std::size_t k : paper.now.model.support_rows) {
    for (const std::size_t axis : {0, 1}) unsigned_sum[axis] += paper.now.alphas[k] * paper.x(k)[axis];
    if (paper.y(k) < 0 || !terms.empty()) terms += paper.y(k) < 0 ? " − " : " + ";
    terms += shown(paper.now.alphas[k]) + shown(paper.x(k));
  }
  if (w[0] == 0 || w[0] == unsigned_sum[0]) return std::nullopt;
  Question question = question_on(paper);
  ask(question, {{"w_1", w[0]}, {"w_2", w[1]}});
  question.slips = {{"slip.labels_in_sum", unsigned_sum}};
  fill(question.solution, {terms, shown(w)});
  return question;
}

Drawn bias(Random& random) {
  const scene::Scene scene = separable_scene(random, 4, 3);
  const std::optional<svm::TrainedPair> pair = round_optimum(scene);
  if (!pair || std::abs(pair->solution.model.b()) < 0.01) return std::nullopt;
  // Which points have α > 0 may depend on the solver's path. Which lie on the margin does not.
  std::size_t k = random.below(4);
  while (scene::point_figures(*pair, k).functional_margin() > 1 + 1e-6) k = (k + 1) % 4;
  const double b = pair->solution.model.b();
  const double y = pair->problem.y[k];
  Question question = question_on(scene);
  ask(question, {{"b", b}});
  question.slips = {{"slip.margin_not_boundary", {b - y}}, {"slip.own_label", {b - (2 * y)}}};
  fill(question.prompt, {shown(pair->solution.model.w()), std::to_string(k)});
  fill(question.solution, {shown(y), factor(y - b), shown(b)});
  return question;
}

Drawn find_multipliers(Random& random) {
  // Two points on each edge of the margin, so that α is not unique.
  const double left = whole(random, -3, 1);
  const double width = whole(random, 1, 2);
  const double low = whole(random, -3, 0);
  const double high = low + whole(random, 1, 3);
  const scene::Scene scene =
      scene_of({{left + width, low}, {left, low}, {left + width, high}, {left, high}}, hard_cost);
  Readings readings(scene);
  const svm::TrainedPair best = *readings.optimum();
  const Numbers& alphas = best.solution.alphas;
  Question question = question_on(scene);
  ask(question,
      {{"\\alpha_0", alphas[0]}, {"\\alpha_1", alphas[1]}, {"\\alpha_2", alphas[2]}, {"\\alpha_3", alphas[3]}});
  question.judge = [best](const Answer&, const Numbers& given) {
    if (std::ranges::min(given) < 0) return wrong_answer("slip.negative_alpha");
    if (std::abs(svm::dot(given, best.problem.y)) > 4 * allowance) return wrong_answer("slip.balance");
    // Every point is on the margin, so any feasible α that gives the best w is optimal.
    Numbers miss = best.solution.model.w();
    for (std::size_t k = 0; k < given.size(); ++k) {
      for (const std::size_t axis : {0, 1})
        miss[axis] -= given[k] * best.problem.y[k] * (best.problem.x[k][axis] - best.problem.x[1][axis]);
    }
    const bool near = std::max(std::abs(miss[0]), std::abs(miss[1])) <= 6 * allowance;
    return near ? right_answer() : wrong_answer("slip.other_w", shown(best.solution.model.w()));
  };
  fill(question.solution, {shown(width), shown(2 / width), shown(total(alphas) / 2), shown(total(alphas) / 4)});
  return question;
}

Drawn dual_objective(Random& random) {
  const Paper paper = draw_paper(random);
  const double sum = total(paper.now.alphas);
  const double square = paper.now.squared_norm;
  if (square < 0.2 || square > 8) return std::nullopt;
  Question question = question_on(paper);
  ask(question, {{"D", paper.now.dual}});
  question.slips = {{"slip.half_square", {sum - square}}, {"slip.square", {sum - (std::sqrt(square) / 2)}}};
  fill(question.solution, {shown(sum), shown(paper.now.model.w()), shown(square), shown(paper.now.dual)});
  return question;
}

Drawn slack(Random& random) {
  const Paper paper = draw_paper(random);
  Numbers shortfalls;
  Numbers without_label;
  Question question = question_on(paper.scene);
  for (std::size_t k = 0; k < 4; ++k) {
    const scene::PointFigures point{.y = paper.y(k), .f = paper.now.decisions[k]};
    question.fields.push_back("\\xi_" + std::to_string(k));
    question.expected.push_back(point.slack());
    shortfalls.push_back(1 - point.functional_margin());
    without_label.push_back(std::max(0.0, 1 - point.f));
  }
  if (std::ranges::min(shortfalls) >= 0 || std::ranges::max(shortfalls) <= 0) return std::nullopt;
  add_column(question, "f(x_k)", paper.now.decisions);
  question.slips = {{"slip.negative_slack", shortfalls}, {"slip.times_label", without_label}};
  for (const Numbers* values : {&shortfalls, &question.expected}) {
    for (const double value : *values) question.solution.arguments.push_back(shown(value));
  }
  return question;
}

Drawn polynomial_value(Random& random) {
  const scene::Scene scene = grid_scene(random, 2, 3, 1);
  const svm::Points& x = scene.data->samples.x;
  const svm::Kernel kernel{.kind = svm::KernelKind::polynomial,
                           .degree = static_cast<int>(whole(random, 2, 3)),
                           .coef0 = whole(random, 1, 2)};
  const double product = svm::dot(x[0], x[1]);
  if (product == 0 || std::abs(product + kernel.coef0) < 2 || std::abs(product) > 6) return std::nullopt;
  Question question = question_on(scene);
  ask(question, {{"K(x_0, x_1)", kernel(x[0], x[1])}});
  question.slips = {{"slip.constant_inside", {std::pow(product, kernel.degree) + kernel.coef0}}};
  fill(question.prompt, {shown(kernel.coef0), std::to_string(kernel.degree)});
  fill(question.solution,
       {shown(product), shown(kernel.coef0), std::to_string(kernel.degree), shown(question.expected[0])});
  return question;
}

Drawn rbf_value(Random& random) {
  const scene::Scene scene = grid_scene(random, 2, 2, 1);
  const svm::Points& x = scene.data->samples.x;
  const double sigma = whole(random, 2, 6) / 2;
  const double gamma = 1 / (2 * sigma * sigma);
  const double square = svm::dot(x[0], x[0]) + svm::dot(x[1], x[1]) - (2 * svm::dot(x[0], x[1]));
  const double value = svm::Kernel{.gamma = gamma}(x[0], x[1]);
  if (value < 0.1 || value > 0.9 || square == 1) return std::nullopt;
  Question question = question_on(scene);
  ask(question, {{"K(x_0, x_1)", value}});
  question.slips = {{"slip.two_sigma", {value * value}},
                    {"slip.squared_distance", {std::exp(-gamma * std::sqrt(square))}},
                    {"slip.minus_in_exponent", {1 / value}}};
  fill(question.prompt, {shown(sigma)});
  fill(question.solution, {shown(square), shown(1 / gamma), shown(value)});
  return question;
}

}  // namespace classroom
