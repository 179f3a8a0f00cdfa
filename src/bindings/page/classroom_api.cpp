// Lessons, exercises and assignments. web/page/classroom/engine.ts has the types.
#include <emscripten/bind.h>

#include <algorithm>
#include <map>

#include "bindings/common/js.hpp"
#include "bindings/page/page.hpp"
#include "classroom/exercises/catalogue.hpp"
#include "classroom/gradebook.hpp"
#include "classroom/lesson.hpp"
#include "text/numbers.hpp"
#include "ui/digits/digits_view.hpp"

namespace bindings::desk {
namespace {

using classroom::Assignment;
using classroom::Bytes;
using classroom::Progress;

/// The figures of one scene. The panel asks for them after every frame.
struct Quotes {
  scene::Scene scene;
  scene::SharedDigitModel digits;
  std::unique_ptr<classroom::Readings> readings;
  std::map<classroom::Figure, std::optional<double>> known;
};

/// What the panel has open.
struct Desk {
  Quotes quotes;
  Assignment assignment;
  classroom::Question question;
  /// The student's scene, as it last was while small enough to be saved.
  std::optional<scene::Scene> work;
  std::optional<classroom::Gradebook> gradebook;
};

Desk& current() {
  static Desk desk;
  return desk;
}

scene::Session& session() { return page().session(); }

Bytes bytes_of(const val& array) { return numbers<std::uint8_t>(array); }

/// Empty for what is missing or cannot be read.
Progress progress_of(const val& saved) { return classroom::read_progress(bytes_of(saved)).value_or(Progress{}); }

val names_of(std::span<const std::string_view> names) { return string_array({names.begin(), names.end()}); }

val record(std::initializer_list<std::pair<const char*, val>> members) {
  val object = val::object();
  for (const auto& [name, value] : members) object.set(name, value);
  return object;
}

val marks_of(const std::vector<bool>& marks) {
  return array_of(marks, [](bool right) { return val(right); });
}

val catalogue() {
  std::vector<std::string> exercises;
  for (const classroom::Exercise& exercise : classroom::exercises()) exercises.emplace_back(exercise.name);
  const std::size_t goals = std::to_underlying(classroom::last_goal_figure) + 1;
  return record({{"exercises", string_array(exercises)},
                 {"parts", names_of(scene::part_names)},
                 {"settings", val(std::to_underlying(scene::Part::views))},
                 {"figures", names_of(std::span(classroom::figure_names).first(goals))}});
}

val read_lesson(const std::string& contents) {
  const auto block = [](const classroom::Block& item) {
    return record({{"kind", val(std::to_underlying(item.kind))}, {"words", val(item.words)}});
  };
  const auto lesson_page = [&](const classroom::LessonPage& item) {
    return record({{"title", val(item.title)},
                   {"directions", val(item.directions)},
                   {"shown", val(item.shown.bits)},
                   {"blocks", array_of(item.blocks, block)}});
  };
  return outcome(classroom::read_lesson(contents).transform([&](const classroom::Lesson& lesson) {
    return record({{"title", val(lesson.title)}, {"pages", array_of(lesson.pages, lesson_page)}});
  }));
}

val show_lesson_page(const std::string& directions, std::uint32_t shown) {
  return outcome(classroom::directed(scene::opening_scene(), directions).transform([&](const scene::Scene& scene) {
    session().borrow(scene, {.hidden = scene::all_parts - scene::Parts{shown}, .locked = {}});
  }));
}

bool is_in_sight(const scene::Scene& scene) {
  const ui::Plot& plot = page().shell().plot();
  const svm::Points& x = scene.data->samples.x;
  return x.features() != 2 || std::ranges::all_of(svm::all_indices(x.size()), [&](std::size_t row) {
           return plot.box().contains(ui::to_imgui(plot.user_camera().to_screen(x[row])));
         });
}

val direct(const std::string& directions) {
  return outcome(classroom::directed(session().scene(), directions).transform([](const scene::Scene& scene) {
    if (!is_in_sight(scene)) ++session().arrivals;
    session().history.open(scene);
  }));
}

std::optional<double> reading(classroom::Figure figure) {
  const scene::Scene& scene = session().scene();
  const bool on_digits = scene.viewing.view == scene::View::digits;
  const scene::SharedDigitModel model =
      on_digits ? static_cast<ui::DigitsView&>(page().shell().view(scene)).recogniser().model() : nullptr;
  Quotes& quotes = current().quotes;
  if (!quotes.readings || quotes.scene != scene || quotes.digits != model)
    quotes = {.scene = scene, .digits = model, .readings = std::make_unique<classroom::Readings>(scene), .known = {}};
  const auto [entry, is_new] = quotes.known.try_emplace(figure);
  if (is_new && model) entry->second = classroom::digit_reading(*model, figure);
  if (is_new && !on_digits) entry->second = (*quotes.readings)[figure];
  return entry->second;
}

std::string quote(const std::string& name) {
  const auto figure = classroom::named<classroom::Figure>(classroom::figure_names, name);
  return figure ? classroom::figure_text(reading(*figure)) : "{" + name + "}";
}

val open_question(classroom::Question posed, const classroom::Answer& answer) {
  const classroom::Question& question = current().question = std::move(posed);
  const bool resumes = answer.work && !scene::differ_in(question.restrictions.locked, question.scene, *answer.work);
  session().borrow(resumes ? *answer.work : question.scene, question.restrictions);
  current().work = session().scene();
  session().numbered = !question.solution.key.empty() && question.scene.data->samples.size() <= 10;
  return record({{"form", val(std::to_underlying(question.form))},
                 {"prompt", val(text::render(question.prompt))},
                 {"solution", val(text::render(question.solution))},
                 {"table", array_of(question.table, string_array)},
                 {"fields", string_array(question.fields)},
                 {"points", val(question.scene.data->samples.size())},
                 {"typed", string_array(answer.typed)},
                 {"chosen", typed_array(answer.chosen)}});
}

void show_solution() {
  const classroom::Question& question = current().question;
  if (question.example.work) session().history.open(*question.example.work);
  if (question.about_optimum) session().hidden = session().hidden - scene::parts({scene::Part::solution});
  session().marked = question.example.chosen;
}

val open_exercise(std::size_t exercise, std::uint32_t seed, const val& saved) {
  const Progress progress = progress_of(saved);
  return open_question(classroom::pose(exercise, seed), progress.seed == seed ? progress.answer : classroom::Answer{});
}

val open_task(std::size_t task, const std::string& student, const val& saved) {
  return open_question(classroom::question_of(current().assignment, task, student), progress_of(saved).answer);
}

val write_progress(std::uint32_t seed, bool solved, const val& typed, const val& chosen) {
  Progress progress{.seed = seed, .solved = solved, .answer = {strings(typed), numbers<std::size_t>(chosen)}};
  if (classroom::is_small(session().scene())) current().work = session().scene();
  if (current().question.form == classroom::Question::Form::scene) progress.answer.work = current().work;
  return typed_array(classroom::write_progress(std::move(progress)));
}

val blank_progress(std::uint32_t seed, bool solved) {
  return typed_array(classroom::write_progress({.seed = seed, .solved = solved, .answer = {}}));
}

val read_progress(const val& saved) {
  return outcome(classroom::read_progress(bytes_of(saved)).transform([](const Progress& progress) {
    return record({{"seed", val(progress.seed)}, {"solved", val(progress.solved)}});
  }));
}

val check(const val& saved) {
  const classroom::Verdict verdict = classroom::is_small(session().scene())
                                         ? classroom::mark(current().question, progress_of(saved).answer)
                                         : classroom::wrong_answer("mark.too_large", classroom::most_points);
  return record({{"right", val(verdict.right)}, {"remark", val(text::render(verdict.remark))}});
}

val read_assignment(const val& bytes, bool opens) {
  const auto goal = [](const classroom::Goal& item) {
    return record({{"figure", val(std::to_underlying(item.figure))},
                   {"atLeast", val(item.at_least)},
                   {"value", val(text::exact(item.value))}});
  };
  return outcome(classroom::read_assignment(bytes_of(bytes)).transform([&](const Assignment& assignment) {
    if (opens) current().assignment = assignment;
    const auto title = [&](std::size_t task) { return val(classroom::task_title(assignment, task)); };
    return record({{"title", val(assignment.title)},
                   {"prompt", val(assignment.prompt)},
                   {"hidden", val(assignment.restrictions.hidden.bits)},
                   {"locked", val(assignment.restrictions.locked.bits)},
                   {"goals", array_of(assignment.goals, goal)},
                   {"exercises", array_of(assignment.exercises, [](std::size_t k) { return val(k); })},
                   {"tasks", array_of(svm::all_indices(assignment.tasks()), title)},
                   {"fingerprint", val(assignment.fingerprint)}});
  }));
}

void show_assignment(bool restricted) {
  const Assignment& assignment = current().assignment;
  scene::Restrictions restrictions = classroom::restrictions_of(assignment);
  // A goal that was reached here, outside its task, would not count.
  if (!assignment.goals.empty()) restrictions.locked = restrictions.locked | scene::setup_parts;
  session().borrow(assignment.scene, restricted ? restrictions : scene::Restrictions{});
}

val write_assignment(const val& draft) {
  Assignment assignment{.title = draft["title"].as<std::string>(),
                        .prompt = draft["prompt"].as<std::string>(),
                        .scene = session().scene(),
                        .restrictions = {.hidden = {draft["hidden"].as<std::uint32_t>()},
                                         .locked = {draft["locked"].as<std::uint32_t>()}},
                        .goals = {},
                        .exercises = numbers<std::size_t>(draft["exercises"])};
  for (const val& goal : emscripten::vecFromJSArray<val>(draft["goals"])) {
    const auto typed = goal["value"].as<std::string>();
    const std::optional<double> value = text::parse_typed(typed);
    if (!value) return outcome<void>(text::failure("assignment.bad_goal", typed));
    assignment.goals.push_back({.figure = static_cast<classroom::Figure>(goal["figure"].as<int>()),
                                .at_least = goal["atLeast"].as<bool>(),
                                .value = *value});
  }
  return outcome(classroom::write_assignment(std::move(assignment)).transform(typed_array<std::uint8_t>));
}

val write_hand_in(const std::string& student, const val& saved) {
  const Assignment& assignment = current().assignment;
  classroom::HandIn hand_in{.assignment = assignment.fingerprint, .student = student, .answers = {}};
  for (const val& task : emscripten::vecFromJSArray<val>(saved)) hand_in.answers.push_back(progress_of(task).answer);
  const std::vector<bool> marks = classroom::mark_all(assignment, hand_in);
  hand_in.claimed_score = static_cast<std::size_t>(std::ranges::count(marks, true));
  return record({{"bytes", typed_array(classroom::write_hand_in(std::move(hand_in)))}, {"marks", marks_of(marks)}});
}

val read_hand_in(const val& bytes) {
  const auto as_progress = [](const classroom::Answer& answer) {
    return typed_array(classroom::write_progress({.answer = answer}));
  };
  return outcome(classroom::read_hand_in(bytes_of(bytes)).transform([&](const classroom::HandIn& hand_in) {
    return record({{"student", val(hand_in.student)},
                   {"assignment", val(hand_in.assignment)},
                   {"saved", array_of(hand_in.answers, as_progress)}});
  }));
}

classroom::Gradebook& gradebook() {
  std::optional<classroom::Gradebook>& book = current().gradebook;
  return book ? *book : book.emplace(current().assignment);
}

val grade(const val& bytes, const std::string& source) {
  const classroom::Gradebook::Row& row = gradebook().add(bytes_of(bytes), source);
  return record({{"student", val(row.student)},
                 {"marked", val(row.is_marked())},
                 {"marks", marks_of(row.marks)},
                 {"note", val(row.note())}});
}

/// As bytes, since decoding would drop the byte order mark.
val grades_csv() {
  const std::string csv = gradebook().csv();
  return typed_array(Bytes(csv.begin(), csv.end()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(classroom) {
  using emscripten::function;
  function("catalogue", &catalogue);
  function("borrowScene", +[] { session().borrow(session().scene(), {}); });
  function("returnScene", +[] { session().give_back(); });
  function("viewsAreFixed", +[] { return (session().hidden | session().history.locked()).has(scene::Part::views); });
  function("showsPanels", +[] { return !session().hidden.covers(scene::setup_parts | scene::detail_parts); });
  function("markPoints", +[](const val& rows) { session().marked = numbers<std::size_t>(rows); });

  function("readLesson", &read_lesson);
  function("showLessonPage", &show_lesson_page);
  function("direct", &direct);
  function("quote", &quote);

  function("openExercise", &open_exercise);
  function("openTask", &open_task);
  function("writeProgress", &write_progress);
  function("blankProgress", &blank_progress);
  function("readProgress", &read_progress);
  function("checkAnswer", &check);
  function("showSolution", &show_solution);

  function("readAssignment", +[](const val& bytes) { return read_assignment(bytes, false); });
  function("openAssignment", +[](const val& bytes) { return read_assignment(bytes, true); });
  function("showAssignment", &show_assignment);
  function("writeAssignment", &write_assignment);
  function("plainName", +[](const std::string& name) { return classroom::plain_name(name); });
  function("writeHandIn", &write_hand_in);
  function("readHandIn", &read_hand_in);
  function("clearGrades", +[] { current().gradebook.reset(); });
  function("grade", &grade);
  function("gradesCsv", &grades_csv);
}

}  // namespace bindings::desk
