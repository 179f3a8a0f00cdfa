#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace data {

/// A file that is written only as it is asked for, so that a large one never holds up the page.
class LongText {
 public:
  LongText& add(std::string words);
  /// Stands for line(0), line(1), …, which are called later. What they read must last until then.
  LongText& add_lines(std::size_t count, std::function<std::string(std::size_t)> line);

  /// The next few thousand characters, or nothing at the end.
  std::optional<std::string> next_piece();
  std::string rest();

 private:
  struct Lines {
    std::size_t count = 0;
    std::function<std::string(std::size_t)> line;
  };

  std::vector<Lines> parts_;
  std::size_t next_part_ = 0;
  std::size_t next_line_ = 0;
};

}  // namespace data
