// A lesson, read from its plain text. docs/teaching.md describes the notation.
#pragma once

#include <string>
#include <vector>

#include "scene/parts.hpp"
#include "text/message.hpp"

namespace classroom {

struct Block {
  /// In the order of `Block` in web/page/classroom/engine.ts.
  enum class Kind : std::uint8_t { prose, predict, choice, right_choice, attempt, outcome };

  Kind kind = Kind::prose;
  std::string words;
};

struct LessonPage {
  std::string title;
  /// Directions that make its scene from the opening one.
  std::string directions;
  scene::Parts shown;
  std::vector<Block> blocks;
  /// What the page claims about its scene. The tests check these.
  std::vector<std::string> claims;
};

struct Lesson {
  std::string title;
  std::vector<LessonPage> pages;
};

/// An error names its line.
text::Result<Lesson> read_lesson(std::string_view contents);

/// Changes a scene by directions such as "example=moons C=10 add=1,2,+".
text::Result<scene::Scene> directed(scene::Scene scene, std::string_view directions);

/// The pieces between separators, without the empty ones.
std::vector<std::string_view> pieces(std::string_view words, char separator);

}  // namespace classroom
