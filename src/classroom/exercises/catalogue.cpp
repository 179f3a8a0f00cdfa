#include "classroom/exercises/catalogue.hpp"

#include "classroom/exercises/drawing.hpp"

namespace classroom {

std::span<const Exercise> exercises() {
  static constexpr auto all = std::to_array<Exercise>({
      {"point_margins", point_margins},
      {"widest_line", widest_line},
      {"margin", margin_width},
      {"support", click_support},
      {"halve", halve_margin},
      {"weights", weight_vector},
      {"bias", bias},
      {"multipliers", find_multipliers},
      {"objective", dual_objective},
      {"slack", slack},
      {"violators", click_violators},
      {"all_bound", empty_the_margin},
      {"polynomial", polynomial_value},
      {"rbf", rbf_value},
      {"test_error", lower_test_error},
      {"error", error_value},
      {"partner", choose_partner},
      {"bounds", step_bounds},
      {"eta", curvature},
      {"clip", clip},
      {"errors_after", errors_after},
      {"step", whole_step},
      {"few_pairs", few_pairs},
  });
  return all;
}

Question pose(std::size_t exercise, std::uint32_t seed) {
  svm::Random random((std::uint64_t{exercise} << 32) | seed);
  std::optional<Question> question;
  while (!question) question = exercises()[exercise].draw(random);
  const std::string prefix = "exercise." + std::string(exercises()[exercise].name);
  question->prompt.key = prefix + ".prompt";
  question->solution.key = prefix + ".solution";
  question->about_optimum = question->scene.cost == hard_cost;
  return *std::move(question);
}

std::string exercise_title(std::size_t exercise) {
  return text::tr("exercise." + std::string(exercises()[exercise].name) + ".title");
}

}  // namespace classroom
