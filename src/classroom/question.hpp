// One exercise with its numbers drawn, and the marking of an answer to it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "classroom/readings.hpp"
#include "scene/parts.hpp"
#include "text/message.hpp"

namespace classroom {

using Numbers = std::vector<double>;

struct Answer {
  /// One for each field, as it was typed.
  std::vector<std::string> typed = {};
  /// The rows that were clicked, in rising order.
  svm::Indices chosen = {};
  /// The scene as the student left it.
  std::optional<scene::Scene> work = std::nullopt;
};

struct Verdict {
  bool right = false;
  text::Message remark;
};

Verdict right_answer();
Verdict wrong_answer(std::string_view hint, const auto&... arguments) {
  return {.right = false, .remark = text::message(hint, arguments...)};
}

/// What a usual mistake leads to.
struct Slip {
  std::string_view hint;
  Numbers values;
};

struct Question {
  enum class Form : std::uint8_t { numbers, points, scene };

  Form form = Form::numbers;
  /// Where the student starts.
  scene::Scene scene;
  /// By default only the points show.
  scene::Restrictions restrictions{.hidden = scene::all_parts, .locked = scene::all_parts};
  /// Messages may hold TeX between dollar signs.
  text::Message prompt;
  text::Message solution;
  /// The worked solution speaks of the scene's optimum, so the plot shows that with it.
  bool about_optimum = false;
  /// Given figures. The first row is the head, in TeX.
  std::vector<std::vector<std::string>> table;
  /// The fields' labels, in TeX.
  std::vector<std::string> fields;

  /// One right answer, as numbers for the fields or else in `example`.
  Numbers expected;
  Answer example;
  std::vector<Slip> slips;
  /// In place of comparing with `expected`. It gets an answer of the right form, with its fields read.
  std::function<Verdict(const Answer&, const Numbers&)> judge;
};

/// Two decimals are enough, rounded either way at a half.
constexpr double allowance = 0.0051;

/// Takes any answer, also one from a forged hand-in.
Verdict mark(const Question& question, const Answer& answer);

/// A demand on one of a scene's own figures.
struct Goal {
  Figure figure = Figure::margin;
  bool at_least = true;
  double value = 0;

  bool operator==(const Goal&) const = default;
};

Question goal_question(const scene::Scene& scene, const scene::Restrictions& restrictions, const Goal& goal);
std::string goal_title(const Goal& goal);

}  // namespace classroom
