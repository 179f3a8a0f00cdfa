#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace data {

/// Writes SVG element by element. All values and words are escaped, so users' text stays text.
class SvgWriter {
 public:
  struct Attribute {
    std::string_view name;
    std::string value;

    Attribute(std::string_view key, std::string words) : name(key), value(std::move(words)) {}
    Attribute(std::string_view key, double length) : name(key), value(number(length)) {}
  };
  using Attributes = std::initializer_list<Attribute>;

  /// To a hundredth, which no screen or printer outdoes.
  static std::string number(double length);

  void open(std::string_view tag, Attributes attributes);
  void close(std::string_view tag);
  void element(std::string_view tag, Attributes attributes, std::string_view words = {});
  /// What has been written since this was last called.
  std::string take() { return std::exchange(contents_, {}); }

 private:
  void append_escaped(std::string_view words);

  std::string contents_;
};

}  // namespace data
