#include "classroom/lesson.hpp"

#include <algorithm>

#include "classroom/readings.hpp"

namespace classroom {
namespace {

/// Cuts the prefix off, if the line has it.
bool consume(std::string_view& line, std::string_view prefix) {
  const bool found = line.starts_with(prefix);
  if (found) line.remove_prefix(prefix.size());
  return found;
}

void add_words(LessonPage& page, std::string_view line, bool continues) {
  using enum Block::Kind;
  for (const auto& [prefix, kind] : {std::pair{"predict: ", predict},
                                     {"- ", choice},
                                     {"+ ", right_choice},
                                     {"try: ", attempt},
                                     {"then: ", outcome}}) {
    if (!consume(line, prefix)) continue;
    page.blocks.push_back({.kind = kind, .words = std::string(line)});
    return;
  }
  if (continues && !page.blocks.empty()) {
    page.blocks.back().words.append("\n").append(line);
  } else {
    page.blocks.push_back({.kind = prose, .words = std::string(line)});
  }
}

text::Result<void> read_line(LessonPage& page, std::string_view line, bool continues) {
  if (consume(line, "scene: ")) {
    page.directions.append(" ").append(line);
    return directed(scene::opening_scene(), page.directions).transform([](const scene::Scene&) {});
  }
  if (consume(line, "show: ")) {
    for (const std::string_view name : pieces(line, ' ')) {
      const auto part = named<scene::Part>(scene::part_names, name);
      if (!part) return text::failure("lesson.unknown", name);
      page.shown = page.shown | scene::parts({*part});
    }
  } else if (consume(line, "check: ")) {
    page.claims.emplace_back(line);
  } else {
    add_words(page, line, continues);
  }
  return {};
}

}  // namespace

std::vector<std::string_view> pieces(std::string_view words, char separator) {
  std::vector<std::string_view> found;
  for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
    end = std::min(words.find(separator, start), words.size());
    if (end > start) found.push_back(words.substr(start, end - start));
  }
  return found;
}

text::Result<Lesson> read_lesson(std::string_view contents) {
  Lesson lesson;
  bool continues = false;
  for (std::size_t number = 1; !contents.empty(); ++number) {
    std::string_view line = contents.substr(0, contents.find('\n'));
    contents.remove_prefix(std::min(line.size() + 1, contents.size()));
    line = line.substr(0, line.find_last_not_of(" \r") + 1);
    if (consume(line, "# ")) {
      lesson.title = line;
    } else if (consume(line, "## ")) {
      lesson.pages.emplace_back().title = line;
    } else if (!line.empty()) {
      if (lesson.pages.empty()) return text::failure("lesson.no_page");
      const text::Result<void> read = read_line(lesson.pages.back(), line, continues);
      if (!read) return text::failure("lesson.line", number, text::render(read.error()));
    }
    continues = !line.empty();
  }
  if (lesson.pages.empty()) return text::failure("lesson.no_page");
  return lesson;
}

}  // namespace classroom
