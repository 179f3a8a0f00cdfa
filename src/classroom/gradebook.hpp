#pragma once

#include <algorithm>

#include "classroom/assignment.hpp"

namespace classroom {

/// Whether each task's answer is right, marked afresh.
std::vector<bool> mark_all(const Assignment& assignment, const HandIn& hand_in);

/// A class's hand-ins for one assignment, in the order that they came.
class Gradebook {
 public:
  enum class Standing : std::uint8_t { marked, score_differs, other_assignment, damaged, newer };

  struct Row {
    Standing standing = Standing::damaged;
    /// For a hand-in that cannot be read, where it came from.
    std::string student;
    /// Empty unless it could be marked.
    std::vector<bool> marks = {};
    /// This name has a marked row higher up.
    bool repeated = false;

    bool is_marked() const { return standing <= Standing::score_differs; }
    std::size_t score() const { return static_cast<std::size_t>(std::ranges::count(marks, true)); }
    std::string note() const;
  };

  explicit Gradebook(Assignment assignment) : assignment_(std::move(assignment)) {}

  const Row& add(ByteSpan bytes, std::string_view source);
  std::string csv() const;

 private:
  Assignment assignment_;
  std::vector<Row> rows_;
};

/// What a task is called in a list.
std::string task_title(const Assignment& assignment, std::size_t task);

}  // namespace classroom
