#include "classroom/exercises/drawing.hpp"

#include <algorithm>

#include "scene/task.hpp"
#include "text/numbers.hpp"

namespace classroom {
namespace {

std::vector<scene::Place> grid_places(Random& random, std::size_t count, int reach, const auto& suits) {
  std::vector<scene::Place> places;
  while (places.size() < count) {
    const scene::Place place{whole(random, -reach, reach), whole(random, -reach, reach)};
    if (!std::ranges::contains(places, place) && suits(place, places.size() % 2 == 0 ? 1 : -1)) places.push_back(place);
  }
  return places;
}

Numbers balanced_alphas(Random& random, const Numbers& y) {
  Numbers alphas(y.size());
  do {
    for (double& alpha : alphas) alpha = whole(random, 0, 4) / 4;
  } while (svm::dot(alphas, y) != 0 || std::ranges::max(alphas) == 0);
  return alphas;
}

}  // namespace

double whole(Random& random, int low, int high) {
  return low + static_cast<double>(random.below(static_cast<std::size_t>(high - low) + 1));
}

scene::Scene scene_of(const std::vector<scene::Place>& places, double cost) {
  data::Dataset data = data::empty_plane();
  Numbers coordinates;
  for (const scene::Place& place : places) {
    coordinates.insert(coordinates.end(), place.begin(), place.end());
    data.samples.labels.push_back(1 - (data.samples.labels.size() % 2));
  }
  data.samples.x = svm::Points(2, std::move(coordinates));
  scene::Scene scene;
  scene::show_data(scene, std::move(data));
  scene.kernel.kind = svm::KernelKind::linear;
  scene.cost = cost;
  return scene;
}

scene::Scene grid_scene(Random& random, std::size_t count, int reach, double cost) {
  return scene_of(grid_places(random, count, reach, [](scene::Place, double) { return true; }), cost);
}

scene::Scene separable_scene(Random& random, std::size_t count, int reach) {
  const scene::Place normal{whole(random, 1, 3), whole(random, -3, 3)};
  const auto is_clear = [&](scene::Place place, double y) {
    return y * svm::dot(normal, place) >= 0.8 * std::sqrt(svm::dot(normal, normal));
  };
  return scene_of(grid_places(random, count, reach, is_clear), hard_cost);
}

std::unique_ptr<svm::Stepper> stepper_on(const scene::Scene& scene) {
  const scene::Task task = scene::task_of(scene);
  svm::FeatureSpace space(scene.kernel, task.samples.x);
  // On paper, coordinates are measured from zero.
  space.origin = {0, 0};
  return std::make_unique<svm::Stepper>(svm::pair_problem(task.samples, {}, task.settings, space).problem,
                                        svm::Options{}, svm::Rule::second_order, 0);
}

Paper draw_paper(Random& random, std::size_t count) {
  const scene::Scene scene = grid_scene(random, count, 2, 1);
  std::unique_ptr<svm::Stepper> stepper = stepper_on(scene);
  const svm::Problem& problem = stepper->problem();
  const Numbers alphas = balanced_alphas(random, problem.y);
  const svm::Model model(problem, alphas, 0);
  svm::Stepper::State state = stepper->state();
  for (std::size_t k = 0; k < count; ++k) {
    state.dual.set_alpha(k, alphas[k]);
    state.dual.errors()[k] += model.decision(problem.x[k]);
  }
  state.b = state.shifted_bias = whole(random, -3, 3) / 2;
  stepper->restore(std::move(state));
  svm::Solution now = stepper->solution();
  return {.scene = scene, .stepper = std::move(stepper), .now = std::move(now)};
}

Question question_on(const scene::Scene& scene) {
  Question question;
  question.scene = scene;
  question.table = {{"k", "x_k", "y_k"}};
  const svm::Samples& samples = scene.data->samples;
  for (std::size_t k = 0; k < samples.size(); ++k)
    question.table.push_back({std::to_string(k), shown(samples.x[k]), samples.labels[k] == 1 ? "+1" : "−1"});
  return question;
}

Question question_on(const Paper& paper) {
  Question question = question_on(paper.scene);
  add_column(question, "\\alpha_k", paper.now.alphas);
  return question;
}

void add_column(Question& question, const char* head, const Numbers& values) {
  question.table[0].emplace_back(head);
  for (std::size_t k = 0; k < values.size(); ++k) question.table[k + 1].push_back(shown(values[k]));
}

std::string shown(double value) { return text::brief(text::round_to_decimals(value, 4)); }
std::string factor(double value) { return value < 0 ? "(" + shown(value) + ")" : shown(value); }
std::string shown(svm::Point point) { return "(" + shown(point[0]) + ", " + shown(point[1]) + ")"; }

std::string listed(const svm::Indices& rows) {
  std::string words;
  for (const std::size_t row : rows) words += (words.empty() ? "" : ", ") + std::to_string(row);
  return words;
}

void fill(text::Message& message, std::initializer_list<std::string> arguments) { message.arguments = arguments; }

void ask(Question& question, std::initializer_list<std::pair<const char*, double>> fields) {
  for (const auto& [label, value] : fields) {
    question.fields.emplace_back(label);
    question.expected.push_back(value);
  }
}

}  // namespace classroom
