#pragma once

#include <span>

#include "classroom/question.hpp"
#include "svm/random.hpp"

namespace classroom {

struct Exercise {
  /// Its messages are "exercise.NAME.title", ".prompt" and ".solution".
  std::string_view name;
  /// Nothing if the numbers that it drew make a poor question. Hand-ins are marked by drawing them again, so what a
  /// seed gives must never change.
  std::optional<Question> (*draw)(svm::Random& random);
};

/// Assignments store these by their place, so new ones go at the end.
std::span<const Exercise> exercises();

Question pose(std::size_t exercise, std::uint32_t seed);
std::string exercise_title(std::size_t exercise);

}  // namespace classroom
