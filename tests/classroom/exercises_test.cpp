#include <set>

#include "answers.hpp"
#include "scene/edits.hpp"
#include "scene/store/scene_format.hpp"
#include "support/problems.hpp"

namespace {

using classroom::Answer;
using classroom::Question;

/// A construction that is a little off.
scene::Scene spoiled(std::string_view name, const Question& question) {
  scene::Scene work = question.example.work.value_or(question.scene);
  const svm::Points x = work.data->samples.x;
  if (name == "widest_line" || name == "halve") {
    classroom::Readings readings(work);
    const svm::Solution& best = readings.optimum()->solution;
    // A tenth of the way from the boundary to the margin's edge, or for the point, of the margin.
    const double step = (name == "halve" ? 0.2 : 0.1) / best.squared_norm;
    const std::vector<double> w = best.model.w();
    for (std::size_t k = 0; k < 4 && work.own_line; ++k) work.own_line->ends[k] += step * w[k % 2];
    const double towards = work.data->samples.labels.back() == 1 ? -step : step;
    if (name == "halve") scene::move_point(work, 6, {x[6][0] + (towards * w[0]), x[6][1] + (towards * w[1])});
  }
  if (name == "few_pairs") work.stepping.picks.pop_back();
  if (name == "all_bound") work.cost = 10;
  // The right settings, but on other test points.
  if (name == "test_error") ++work.preparation.split_seed;
  return work;
}

std::vector<Answer> near_misses(std::string_view name, const Question& question) {
  std::vector<Answer> misses{Answer{}};
  for (std::size_t k = 0; k < question.expected.size(); ++k) {
    for (const double off : {-0.03, 0.03}) {
      classroom::Numbers values = question.expected;
      values[k] += off;
      misses.push_back(answers::typed(values));
    }
  }
  if (question.form == Question::Form::scene) {
    misses.push_back({.work = question.scene});
    misses.push_back({.work = spoiled(name, question)});
  }
  for (std::size_t row = 0; question.form == Question::Form::points && row <= question.scene.data->samples.size();
       ++row) {
    Answer miss = question.example;
    if (std::erase(miss.chosen, row) == 0) miss.chosen.insert(std::ranges::lower_bound(miss.chosen, row), row);
    misses.push_back(miss);
  }
  return misses;
}

std::string hint_for(const Question& question, const classroom::Numbers& values) {
  return classroom::mark(question, answers::typed(values)).remark.key;
}

double cell(const Question& question, std::size_t row, std::size_t column) {
  return text::parse_typed(question.table[row + 1][column]).value_or(NAN);
}

double argument(const Question& question, std::size_t k) {
  return text::parse_typed(question.prompt.arguments[k]).value_or(NAN);
}

}  // namespace

TEST_CASE("exercises: each is solvable for 200 seeds, and rejects near misses") {
  CHECK(classroom::exercises().size() >= 20);
  for (std::size_t exercise = 0; exercise < classroom::exercises().size(); ++exercise) {
    const std::string name(classroom::exercises()[exercise].name);
    std::set<scene::Bytes> different;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
      INFO(name, " with seed ", seed);
      const Question question = classroom::pose(exercise, seed);
      const classroom::Verdict verdict = classroom::mark(question, answers::right_for(question));
      REQUIRE_MESSAGE(verdict.right, verdict.remark.key);
      for (const Answer& miss : near_misses(name, question)) REQUIRE(!classroom::mark(question, miss).right);
      different.insert(scene::write_scene(question.scene));
    }
    CHECK_MESSAGE(different.size() >= 90, name);
  }
}

TEST_CASE("exercises: a whole step follows by the book's formulas from what the student is shown") {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const Question question = classroom::pose(answers::index_of("step"), seed);
    const svm::Points& x = question.scene.data->samples.x;
    const auto i = static_cast<std::size_t>(argument(question, 0));
    const auto j = static_cast<std::size_t>(argument(question, 1));
    const auto y = [&](std::size_t k) { return cell(question, k, 2); };
    std::vector<double> alphas{cell(question, 0, 3), cell(question, 1, 3), cell(question, 2, 3), cell(question, 3, 3)};
    const auto sum_at = [&](std::size_t k) {
      double sum = 0;
      for (std::size_t m = 0; m < 4; ++m) sum += alphas[m] * y(m) * svm::dot(x[m], x[k]);
      return sum;
    };
    for (std::size_t k = 0; k < 4; ++k) CHECK(cell(question, k, 4) == sum_at(k) + argument(question, 2) - y(k));
    const double eta = std::pow(x[i][0] - x[j][0], 2) + std::pow(x[i][1] - x[j][1], 2);
    const double low = std::max(0.0, y(i) == y(j) ? alphas[i] + alphas[j] - 1 : alphas[j] - alphas[i]);
    const double high = std::min(1.0, y(i) == y(j) ? alphas[i] + alphas[j] : 1 + alphas[j] - alphas[i]);
    const double moved =
        std::clamp(alphas[j] + (y(j) * (cell(question, i, 4) - cell(question, j, 4)) / eta), low, high);
    alphas[i] += y(i) * y(j) * (alphas[j] - moved);
    alphas[j] = moved;
    const std::size_t free = alphas[i] > 0 && alphas[i] < 1 ? i : j;
    CHECK(hint_for(question, {alphas[j], alphas[i], y(free) - sum_at(free)}) == "mark.right");
  }
}

TEST_CASE("exercises: the usual slips are recognised") {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Question rbf = classroom::pose(answers::index_of("rbf"), seed);
    const svm::Points& x = rbf.scene.data->samples.x;
    const double scaled = std::hypot(x[0][0] - x[1][0], x[0][1] - x[1][1]) / argument(rbf, 0);
    CHECK(hint_for(rbf, {std::exp(-scaled * scaled / 2)}) == "mark.right");
    CHECK(hint_for(rbf, {std::exp(-scaled * scaled)}) == "slip.two_sigma");

    const Question margin = classroom::pose(answers::index_of("margin"), seed);
    CHECK(hint_for(margin, {margin.expected[0] / 2}) == "slip.half_margin");
    CHECK(hint_for(margin, {-margin.expected[0]}) == "slip.sign");

    const Question clip = classroom::pose(answers::index_of("clip"), seed);
    Answer unclipped;
    for (const std::string& field : clip.fields) unclipped.typed.push_back(field.substr(0, field.find('\\')));
    CHECK(classroom::mark(clip, unclipped).remark.key == "slip.clip");
  }
}

TEST_CASE("exercises: any optimal α is accepted, typed as people type") {
  Question question = classroom::pose(answers::index_of("multipliers"), 0);
  for (std::uint32_t seed = 1; question.solution.arguments[0] != "2"; ++seed)
    question = classroom::pose(answers::index_of("multipliers"), seed);
  const auto remark = [&](std::vector<std::string> typed) {
    return classroom::mark(question, {.typed = std::move(typed)}).remark.key;
  };
  CHECK(remark({"0,5", "1/2", "0", "−0"}) == "mark.right");
  CHECK(remark({"0", "0", " .5 ", "0.50"}) == "mark.right");
  CHECK(remark({"1/8", "1/8", "3/8", "0,375"}) == "mark.right");
  CHECK(remark({"0.5", "0", "0", "0.5"}) == "slip.other_w");
  CHECK(remark({"1", "1", "−0.5", "−0.5"}) == "slip.negative_alpha");
  CHECK(remark({"half", "0.5", "0", "0"}) == "mark.not_a_number");
}
