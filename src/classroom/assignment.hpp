// What passes between a teacher and a class, and what a student's browser keeps. docs/teaching.md has the formats.
#pragma once

#include "classroom/question.hpp"
#include "scene/store/bytes.hpp"

namespace classroom {

using scene::Bytes;
using ByteSpan = std::span<const std::uint8_t>;

/// Texts are counted in bytes.
namespace limits {
constexpr std::size_t name = 300;
constexpr std::size_t prompt = 12'000;
constexpr std::size_t typed = 120;
constexpr std::size_t tasks = 40;
}  // namespace limits

struct Assignment {
  std::string title;
  std::string prompt;
  scene::Scene scene;
  scene::Restrictions restrictions;
  /// The tasks are the goals, then the exercises, which are indices of `exercises()`.
  std::vector<Goal> goals;
  svm::Indices exercises;
  /// Of the bytes that it was read from.
  std::uint32_t fingerprint = 0;

  std::size_t tasks() const { return goals.size() + exercises.size(); }
};

/// The teacher's choice, with what follows from it: a hidden part is locked, and another view must not reveal it.
scene::Restrictions restrictions_of(const Assignment& assignment);

/// A name without regard to spaces, or to case in ASCII.
std::string plain_name(std::string_view name);

/// The numbers depend on the student's name, so a neighbour's answers do not fit.
Question question_of(const Assignment& assignment, std::size_t task, std::string_view student);

struct HandIn {
  /// What the student's page counted. It is never trusted.
  std::size_t claimed_score = 0;
  std::uint32_t assignment = 0;
  std::string student;
  std::vector<Answer> answers;
};

/// The saved state of one exercise or task.
struct Progress {
  std::uint32_t seed = 0;
  /// At any time, with any numbers.
  bool solved = false;
  Answer answer;
};

text::Result<Bytes> write_assignment(Assignment assignment);
text::Result<Assignment> read_assignment(ByteSpan bytes);
Bytes write_hand_in(HandIn hand_in);
text::Result<HandIn> read_hand_in(ByteSpan bytes);
Bytes write_progress(Progress progress);
text::Result<Progress> read_progress(ByteSpan bytes);

}  // namespace classroom
