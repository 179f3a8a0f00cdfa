// The controls. A `key` is both the control's name and the key of its label in the message table.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ui/kit/controls.hpp"
#include "ui/kit/draw.hpp"

namespace ui {

struct Touch {
  bool hovered = false;
  bool pressed = false;  ///< it went down in this frame
  bool held = false;
  bool clicked = false;
  std::optional<std::string> command;
};

/// The base of every control: describes it, and reports what the user does in its box.
Touch sense(Control control, ImGuiButtonFlags buttons = ImGuiButtonFlags_MouseButtonLeft);

/// Whether a held control should follow the pointer. A finger must first move sideways, or it may mean to scroll.
bool drags_sideways(const Touch& touch);

struct ButtonStyle {
  bool enabled = true;
  bool primary = false;
};

float button_width(const std::string& key);
bool button(const Box& box, const std::string& key, ButtonStyle style = {});
/// A button that stays down.
bool toggle(const Box& box, const std::string& key, bool& on);
bool checkbox(const Box& box, const std::string& key, bool& on);

struct Option {
  std::string id;
  std::string label;
  /// 0 for the usual colour.
  ImU32 colour = 0;
};

/// "prefix.name" for each name, with its label.
std::vector<Option> options_from(const std::string& prefix, std::span<const std::string_view> names);

/// A switch among a few options. `chosen` may be none of them.
bool segmented(const Box& box, std::span<const Option> options, std::size_t& chosen);
/// The browser's own drop-down list, for more options.
bool menu(const Box& box, const std::string& key, std::span<const Option> options, std::size_t& chosen);

/// For a field that holds an enumeration.
template <typename Enum>
bool segmented(const Box& box, const std::string& prefix, std::span<const std::string_view> names, Enum& value) {
  std::size_t chosen = std::to_underlying(value);
  const bool changed = segmented(box, options_from(prefix, names), chosen);
  value = static_cast<Enum>(chosen);
  return changed;
}

struct Range {
  double low = 0;
  double high = 1;
  bool logarithmic = false;
  /// The slider moves in these steps. At 0 it keeps two significant digits.
  double step = 0;
  /// What may be typed, if that is more than the slider reaches.
  double least = low;
  double most = high;
};

/// A value that can be typed.
bool number_field(const Box& box, const std::string& key, double& value, const Range& range);
/// A labelled slider with such a value, on the panel's next rows. `note` follows the label.
bool slider(const std::string& key, double& value, const Range& range, const std::string& note = {});

template <std::integral Whole>
bool slider(const std::string& key, Whole& value, const Range& range) {
  auto number = static_cast<double>(value);
  const bool changed = slider(key, number, range);
  value = static_cast<Whole>(number);
  return changed;
}

}  // namespace ui
