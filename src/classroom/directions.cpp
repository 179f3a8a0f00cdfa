#include <algorithm>
#include <cmath>

#include "classroom/lesson.hpp"
#include "classroom/readings.hpp"
#include "data/settings.hpp"
#include "scene/edits.hpp"
#include "text/numbers.hpp"

namespace classroom {
namespace {

constexpr std::array<std::string_view, 5> phase_words{"choose", "bound", "solve", "clip", "update"};

/// Numbers between commas, where a lone + or - is the class 1 or 0. Empty if any is not a number.
std::vector<double> numbers_in(std::string_view value) {
  std::vector<double> numbers;
  for (std::string_view piece : pieces(value, ',')) {
    if (piece == "+" || piece == "-") piece = piece == "+" ? "1" : "0";
    const std::optional<double> number = text::parse_number(piece);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

bool is_count(double value, std::size_t below) {
  return value >= 0 && value < static_cast<double>(below) && value == std::floor(value);
}

template <typename Enum>
bool choose(Enum& field, std::span<const std::string_view> names, std::string_view value) {
  const std::optional<Enum> chosen = named<Enum>(names, value);
  field = chosen.value_or(field);
  return chosen.has_value();
}

// The Digits view has settings of its own.
bool on_digits(const scene::Scene& scene) { return scene.viewing.view == scene::View::digits; }
svm::Kernel& kernel_of(scene::Scene& scene) { return on_digits(scene) ? scene.digits.setup.kernel : scene.kernel; }
double& cost_of(scene::Scene& scene) { return on_digits(scene) ? scene.digits.setup.cost : scene.cost; }

bool set_by_name(scene::Scene& scene, std::string_view key, std::string_view value) {
  if (key == "digits" && value == "all") return scene.digits.setup.contest = scene::Contest::all, true;
  if (key == "kernel") return choose(kernel_of(scene).kind, data::kernel_names, value);
  if (key == "rule") return choose(scene.stepping.rule, data::rule_names, value);
  if (key == "view") return choose(scene.viewing.view, scene::view_names, value);
  if (key == "lens") return choose(scene.viewing.lens, scene::lens_names, value);
  if (key == "phase") return choose(scene.viewing.phase, phase_words, value);
  if (key != "example") return false;
  data::Recipe recipe;
  if (value == "none") {
    scene::show_data(scene, data::empty_plane());
  } else if (choose(recipe.shape, data::shape_names, value)) {
    scene::show_example(scene, recipe);
    scene.kernel = data::suited_kernel(recipe.shape);
  } else {
    return false;
  }
  return true;
}

bool set_count(scene::Scene& scene, std::string_view key, std::size_t count) {
  if (key == "step") return scene.viewing.step = count, scene.viewing.phase = scene::Phase::choose, true;
  if (key == "images") return scene.digits.setup.per_digit = count, true;
  if (key == "start") return scene.stepping.seed = count, true;
  if (key == "degree") return kernel_of(scene).degree = static_cast<int>(count), true;
  if (key == "test") return scene.preparation.test_percent = count, true;
  if (key == "slack") return scene.viewing.slack = count > 0, true;
  if (key == "table") return scene.viewing.table = count > 0, true;
  if (key == "erase" && count < scene.data->samples.size()) return scene::erase_points(scene, {&count, 1}), true;
  if (!scene.recipe) return false;
  data::Recipe recipe = *scene.recipe;
  if (key == "size" && count >= data::smallest_example) {
    recipe.size = count;
  } else if (key == "noise" && count <= data::most_noise) {
    recipe.noise = count;
  } else if (key == "seed") {
    recipe.seed = static_cast<std::uint32_t>(count);
  } else {
    return false;
  }
  scene::show_example(scene, recipe);
  return true;
}

bool set_number(scene::Scene& scene, std::string_view key, double number) {
  if (key == "C") return cost_of(scene) = number, true;
  if (key == "gamma") return kernel_of(scene).gamma = number, true;
  if (key == "coef0") return kernel_of(scene).coef0 = number, true;
  if (key == "tolerance") return scene.stepping.tolerance = number, true;
  if (key == "scale" && scene.own_line) return scene.own_line->scale = number, true;
  return is_count(number, data::limits::rows) && set_count(scene, key, static_cast<std::size_t>(number));
}

bool follow(scene::Scene& scene, std::string_view key, std::string_view value) {
  const std::vector<double> n = numbers_in(value);
  if (n.empty()) return set_by_name(scene, key, value);
  if (n.size() == 1) return set_number(scene, key, n[0]);
  if (key == "line" && n.size() == 4) {
    scene.own_line = scene::OwnLine{.ends = {n[0], n[1], n[2], n[3]}};
  } else if (key == "digits" && n.size() == 2 && is_count(n[0], data::digit_count) &&
             is_count(n[1], data::digit_count)) {
    scene.digits.setup.contest = scene::Contest::pair;
    scene.digits.setup.positive = static_cast<std::size_t>(n[0]);
    scene.digits.setup.negative = static_cast<std::size_t>(n[1]);
  } else if (key == "add" && n.size() == 3 && is_count(n[2], 2)) {
    scene::add_points(scene, std::vector<scene::Place>{{n[0], n[1]}}, static_cast<std::size_t>(n[2]));
  } else if (key == "move" && n.size() == 3 && is_count(n[0], scene.data->samples.size())) {
    scene::move_point(scene, static_cast<std::size_t>(n[0]), {n[1], n[2]});
  } else {
    return false;
  }
  return true;
}

}  // namespace

text::Result<scene::Scene> directed(scene::Scene scene, std::string_view directions) {
  for (const std::string_view direction : pieces(directions, ' ')) {
    const std::vector<std::string_view> sides = pieces(direction, '=');
    if (sides.size() != 2 || !follow(scene, sides[0], sides[1])) return text::failure("lesson.unknown", direction);
  }
  return scene::check_scene(scene).transform([&] { return scene; });
}

}  // namespace classroom
