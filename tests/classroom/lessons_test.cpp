// Reads every lesson of every language, and checks what each page claims about its scene.
#include <filesystem>
#include <fstream>
#include <regex>
#include <sstream>

#include "classroom/lesson.hpp"
#include "classroom/readings.hpp"
#include "scene/task.hpp"
#include "support/problems.hpp"
#include "text/numbers.hpp"

namespace {

using classroom::Readings;

/// How many dimensions the points span in feature space: the rank of their kernel matrix.
double rank_of(const svm::Problem& problem) {
  std::vector<std::vector<double>> rest(problem.size());
  for (std::size_t i = 0; i < problem.size(); ++i) {
    for (std::size_t j = 0; j < problem.size(); ++j)
      rest[i].push_back(support::plain_kernel(problem.space.kernel, problem.x[i], problem.x[j]));
  }
  double rank = 0;
  for (std::size_t k = 0; k < rest.size(); ++k) {
    const std::vector<double> pivot = rest[k];
    if (pivot[k] < 1e-8) continue;
    ++rank;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      for (std::size_t j = 0; j < rest.size(); ++j) rest[i][j] -= pivot[i] * pivot[j] / pivot[k];
    }
  }
  return rank;
}

/// A number, a figure, or a product of them.
double claimed_value(Readings& readings, std::string_view term) {
  double product = 1;
  for (const std::string_view name : classroom::pieces(term, '*')) {
    std::optional<double> value = text::parse_number(name);
    if (name == "rank") value = rank_of(readings.optimum()->problem);
    if (name == "on_edge") {
      value = std::ranges::count_if(readings.optimum()->solution.decisions,
                                    [](double f) { return std::abs(std::abs(f) - 1) < 0.02; });
    }
    if (const auto figure = classroom::named<classroom::Figure>(classroom::figure_names, name))
      value = readings[*figure];
    product *= value.value_or(NAN);
  }
  return product;
}

void check_claim(const scene::Scene& start, const std::string& claim) {
  const std::vector<std::string_view> halves = classroom::pieces(claim, '|');
  Readings readings(classroom::directed(start, halves.size() == 2 ? halves[0] : "").value());
  const std::vector<std::string_view> words = classroom::pieces(halves.back(), ' ');
  REQUIRE(words.size() == 3);
  const double left = claimed_value(readings, words[0]);
  const double right = claimed_value(readings, words[2]);
  const bool holds = std::abs(left - right) <= 1e-3
                         ? words[1].contains('=')
                         : (left < right && words[1][0] == '<') || (left > right && words[1][0] == '>');
  CHECK_MESSAGE(holds, claim, ": ", left, " against ", right);
}

void check_page(const classroom::LessonPage& page) {
  using Kind = classroom::Block::Kind;
  INFO(page.title);
  const scene::Scene scene = classroom::directed(scene::opening_scene(), page.directions).value();
  for (const Kind kind : {Kind::predict, Kind::right_choice, Kind::attempt, Kind::outcome})
    CHECK(std::ranges::count(page.blocks, kind, &classroom::Block::kind) == 1);
  CHECK(!page.claims.empty());
  // tests/browser/lessons.test.ts checks what is said of the digits, which only the built site has.
  if (scene.viewing.view == scene::View::digits) return;
  for (const std::string& claim : page.claims) check_claim(scene, claim);

  static const std::regex piece(R"(\$[^$]*\$|\{(\w+)\}|\]\(([^)]*)\))");
  Readings readings(scene);
  for (const classroom::Block& block : page.blocks) {
    for (std::sregex_iterator at(block.words.begin(), block.words.end(), piece), end; at != end; ++at) {
      INFO(at->str());
      if ((*at)[1].matched) CHECK(std::isfinite(claimed_value(readings, at->str(1))));
      if ((*at)[2].matched) CHECK(classroom::directed(scene, at->str(2)).has_value());
    }
  }
}

}  // namespace

TEST_CASE("lessons: every claim holds, and every live number and button works") {
  std::size_t lessons = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator("web/lessons")) {
    if (file.path().extension() != ".txt" || file.path().stem() == "course") continue;
    std::stringstream contents;
    contents << std::ifstream(file.path()).rdbuf();
    const text::Result<classroom::Lesson> lesson = classroom::read_lesson(contents.str());
    INFO(file.path().string());
    REQUIRE_MESSAGE(lesson.has_value(), text::render(lesson.error()));
    for (const classroom::LessonPage& page : lesson->pages) check_page(page);
    ++lessons;
  }
  CHECK(lessons >= 9);
}

TEST_CASE("lessons: a mistake in the text is named with its line") {
  for (const char* line : {"scene: C=big", "scene: C=-1", "scene: move=99,0,0", "scene: example", "show: everything"}) {
    const auto lesson = classroom::read_lesson(std::string("# Title\r\n\r\n## Page\r\n") + line);
    REQUIRE(!lesson.has_value());
    CHECK(lesson.error().key == "lesson.line");
    CHECK(lesson.error().arguments[0] == "4");
  }
  CHECK(classroom::read_lesson("# Title\nWords").error().key == "lesson.no_page");
}
