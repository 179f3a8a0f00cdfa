// Scrolling columns, and the read-outs that stack up in them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ui/kit/draw.hpp"

namespace ui {

/// How far a finger moves before it counts as dragging.
constexpr float scroll_threshold = 6;

/// A column that scrolls by wheel or finger. While it lives, `next_row` lays out inside it.
class Panel {
 public:
  Panel(const char* name, const Box& box, ImVec2 margin = {padding, 12});
  ~Panel();
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
};

/// The finger that is down belongs to a control, in this pass.
void keep_from_scrolling();
bool was_kept_from_scrolling();

/// Takes the panel's full width at this height, and leaves `space` below it.
Box next_row(float height, float space = gap);
float row_width();

void heading(const std::string& key);
/// Wrapped text. `id` names it for screen readers and tests.
void paragraph(const std::string& id, const std::string& words, Font font = Font::small, ImU32 colour = theme().muted);
/// A label on the left and its value on the right.
void readout(const std::string& key, const std::string& value);
/// A large figure under its label. `note` follows the figure, small.
void tile(const Box& box, const std::string& key, const std::string& value, const std::string& note = {});
constexpr float tile_height = 56;

/// Tells screen readers what the picture shows, whenever it changes. Nothing is drawn.
void announce(const std::string& id, const std::string& words);

enum class Tone : std::uint8_t { plain, good, warning };

/// A verdict on a tinted card, which screen readers announce. With `progress`, a bar runs along its foot.
void verdict(const std::string& id, const std::string& words, Tone tone, std::optional<double> progress = {});

}  // namespace ui
