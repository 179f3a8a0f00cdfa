#pragma once

#include <imgui.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace ui {

constexpr std::size_t class_styles = 10;

/// The colours come from web/page/theme.css, so that the canvas and the HTML around it always match.
struct Theme {
  ImU32 paper = 0;
  ImU32 well = 0;    ///< behind tiles and switches
  ImU32 raised = 0;  ///< the chosen part of a switch
  ImU32 line = 0;
  ImU32 ink = 0;
  ImU32 muted = 0;
  ImU32 accent = 0;  ///< what is selected, or being explained
  ImU32 good = 0;
  ImU32 warning = 0;
  std::array<ImU32, class_styles> classes{};

  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
  /// The height of a control: more for a finger than for a mouse.
  float target = 32;
  /// The user has asked for reduced motion, so nothing may move by itself.
  bool still = false;

  bool for_fingers() const { return target > 40; }
  /// The height of a minor control. Only a mouse can do with less than the full target.
  float target_or(float for_mouse) const { return for_fingers() ? target : for_mouse; }
  ImU32 class_colour(std::size_t label) const { return classes[label % class_styles]; }
};

constexpr float gap = 8;
constexpr float padding = 16;
constexpr float rounding = 7;

Theme& theme();

/// Asks `lookup` for each colour by its CSS name, as "#rrggbb".
void load_colours(const std::function<std::string(const std::string&)>& lookup);

/// A face for letters, one for the symbols that it lacks, and one for Chinese.
ImFont* load_font(const std::vector<std::uint8_t>& letters, const std::vector<std::uint8_t>& symbols,
                  const std::vector<std::uint8_t>& chinese);

/// Makes letters and edges as sharp as the screen allows. Once in each pass.
void sharpen(float density);

ImU32 faded(ImU32 colour, float opacity);

/// The class's shape, as a character.
const char* class_glyph(std::size_t label);

}  // namespace ui
