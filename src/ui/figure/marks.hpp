// The plot's marks, as SVG.
#pragma once

#include "data/write/svg.hpp"
#include "render/picture.hpp"
#include "ui/kit/box.hpp"

namespace ui {

std::string svg_colour(ImU32 colour);
/// A step of a path: 'M' moves there, and 'L' draws a line.
std::string svg_step(char command, ImVec2 to);

void svg_line(data::SvgWriter& svg, ImVec2 from, ImVec2 to, ImU32 colour, double width);
/// `anchor` is "start", "middle" or "end". The words are centred on the height of `at`.
void svg_text(data::SvgWriter& svg, ImVec2 at, std::string_view words, const char* anchor = "start");
void svg_marker(data::SvgWriter& svg, const render::Marker& marker);
void svg_cross(data::SvgWriter& svg, ImVec2 at, float reach);

}  // namespace ui
