// A canvas has no keyboard focus, soft keyboard or screen reader. So each widget describes itself here as it draws, and
// web/page/mirror.ts keeps a real HTML control over it. What is done to that control comes back as a command.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/box.hpp"

namespace ui {

struct Control {
  /// In the order of `kinds` in web/page/mirror.ts.
  enum class Kind : std::uint8_t { heading, text, status, button, toggle, slider, number, menu, surface, scroller };

  Kind kind = Kind::text;
  /// Unique in a frame. Usually the key of its label.
  std::string id;
  std::string label = {};
  /// As it is shown.
  std::string value = {};
  std::vector<std::string> options = {};
  /// A toggle's 0 or 1, a menu's chosen option, or a slider's notch out of `notches`.
  int position = 0;
  int notches = 0;
  /// The soft keyboard for a number, by its name in HTML.
  std::string_view input_mode = "text";
  bool enabled = true;
  Box box = {};

  bool operator==(const Control&) const = default;
};

/// Something that only the browser can do, such as showing a notice.
struct Request {
  std::string name;
  std::string argument;
};

class Controls {
 public:
  /// While a locked `Section` is being drawn.
  bool frozen = false;

  void begin_pass() { described_.clear(); }
  /// Drops the commands that no control took.
  void end_pass();

  /// Returns the command sent to this control, if there is one.
  std::optional<std::string> declare(Control control);
  const std::vector<Control>& described() const { return described_; }

  void send(std::string id, std::string command) { commands_.emplace_back(std::move(id), std::move(command)); }
  /// The command sent to that name in this pass, if there is one.
  std::optional<std::string> command_for(std::string_view id) const;
  /// Scrolls that control into view, for so many passes.
  void reveal(std::string id, int passes = 1) {
    to_reveal_ = std::move(id);
    revealing_passes_ = passes;
  }

  void request(std::string name, std::string argument = {}) {
    requests_.push_back({std::move(name), std::move(argument)});
  }
  std::vector<Request> take_requests();

 private:
  std::vector<Control> described_;
  std::vector<std::pair<std::string, std::string>> commands_;
  std::string to_reveal_;
  int revealing_passes_ = 0;
  std::vector<Request> requests_;
};

Controls& controls();

}  // namespace ui
