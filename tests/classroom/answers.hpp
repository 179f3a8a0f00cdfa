#pragma once

#include "classroom/exercises/catalogue.hpp"
#include "text/numbers.hpp"

namespace answers {

/// As a student would type them, with two decimals.
inline classroom::Answer typed(const classroom::Numbers& values) {
  classroom::Answer answer;
  for (const double value : values) answer.typed.push_back(text::fixed(value, 2));
  return answer;
}

inline classroom::Answer right_for(const classroom::Question& question) {
  return question.fields.empty() ? question.example : typed(question.expected);
}

inline std::size_t index_of(std::string_view name) {
  const std::span all = classroom::exercises();
  return static_cast<std::size_t>(std::ranges::find(all, name, &classroom::Exercise::name) - all.begin());
}

}  // namespace answers
