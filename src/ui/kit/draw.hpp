// Drawing that takes no input.
#pragma once

#include <cstdint>
#include <string_view>

#include "ui/kit/box.hpp"
#include "ui/kit/theme.hpp"

namespace ui {

enum class Font : std::uint8_t { tiny, small, body, strong, heading, figure };

/// Where a text sits relative to its anchor, as fractions of its size.
namespace align {
constexpr ImVec2 left{0, 0.5F};
constexpr ImVec2 centre{0.5F, 0.5F};
constexpr ImVec2 right{1, 0.5F};
constexpr ImVec2 top_left{0, 0};
constexpr ImVec2 above{0.5F, 1};
constexpr ImVec2 below{0.5F, 0};
}  // namespace align

inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

/// `wrap` is the width to break lines at, or 0.
ImVec2 measure(std::string_view words, Font font, float wrap = 0);
/// Returns the box that it took.
Box draw_text(ImVec2 anchor, std::string_view words, Font font, ImU32 colour, ImVec2 alignment = align::left,
              float wrap = 0);
/// One line within a box: shrunk a little if it must be, and cut off if that is not enough.
void draw_text(const Box& box, std::string_view words, Font font, ImU32 colour, ImVec2 alignment = align::left);
/// Text on a patch of paper, to stay legible over the plot.
Box draw_tag(ImVec2 anchor, std::string_view words, Font font, ImU32 colour, ImVec2 alignment = align::centre);

void fill(const Box& box, ImU32 colour, float radius = rounding);
void outline(const Box& box, ImU32 colour, float thickness = 1, float radius = rounding);
/// Unlike ImDrawList::AddLine, these are not moved by half a pixel.
void draw_line(ImVec2 from, ImVec2 to, ImU32 colour, float thickness = 1);
void draw_dashed(ImVec2 from, ImVec2 to, ImU32 colour, float thickness = 1);
void draw_arrow(ImVec2 from, ImVec2 to, ImU32 colour, float thickness = 1.5F);

float length(ImVec2 vector);

/// Keeps drawing inside a box while it lives.
class Clip {
 public:
  explicit Clip(const Box& box) { ImGui::PushClipRect(box.min, box.max, true); }
  ~Clip() { ImGui::PopClipRect(); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
};

}  // namespace ui
