#include "ui/figure/marks.hpp"

#include "ui/kit/theme.hpp"
#include "ui/plot/frame.hpp"

namespace ui {
namespace {

/// About a unit in radius, in the order of shaders/marker.frag.
constexpr std::array<const char*, class_styles> shape_paths{
    "M-.88-.88H.88V.88H-.88Z",
    "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0Z",
    "M0-1.36 1.18.68H-1.18Z",
    "M0-1.24 1.24 0 0 1.24-1.24 0Z",
    "M0 1.36 1.18-.68H-1.18Z",
    "M-.4-1.1H.4V-.4H1.1V.4H.4V1.1H-.4V.4H-1.1V-.4H-.4Z",
    "M0-.57.49-1.06 1.06-.49.57 0 1.06.49.49 1.06 0 .57-.49 1.06-1.06.49-.57 0-1.06-.49-.49-1.06Z",
    "M-1.36 0 .68-1.18V1.18Z",
    "M1.36 0-.68 1.18V-1.18Z",
    "M0-1.2.35-.6H1.04L.69 0 1.04.6H.35L0 1.2-.35.6H-1.04L-.69 0-1.04-.6H-.35Z"};

}  // namespace

std::string svg_colour(ImU32 colour) {
  const auto channel = [&](int shift) { return std::to_string((colour >> shift) & 0xFF); };
  return "rgb(" + channel(0) + "," + channel(8) + "," + channel(16) + ")";
}

std::string svg_step(char command, ImVec2 to) {
  return command + data::SvgWriter::number(to.x) + " " + data::SvgWriter::number(to.y);
}

void svg_line(data::SvgWriter& svg, ImVec2 from, ImVec2 to, ImU32 colour, double width) {
  svg.element(
      "path",
      {{"d", svg_step('M', from) + svg_step('L', to)}, {"stroke", svg_colour(colour)}, {"stroke-width", width}});
}

void svg_text(data::SvgWriter& svg, ImVec2 at, std::string_view words, const char* anchor) {
  svg.element("text", {{"x", at.x}, {"y", at.y + 4.5}, {"text-anchor", anchor}}, words);
}

void svg_marker(data::SvgWriter& svg, const render::Marker& marker) {
  using Writer = data::SvgWriter;
  const Theme& t = theme();
  if (marker.ring_radius > 0) {
    svg.element("circle", {{"cx", marker.centre.x},
                           {"cy", marker.centre.y},
                           {"r", marker.ring_radius},
                           {"fill-opacity", marker.style == render::Marker::shaded_ring ? 0.16 : 0},
                           {"stroke", svg_colour(t.ink)},
                           {"stroke-width", std::min(1.2, 0.12 * marker.ring_radius)}});
  }
  if (marker.radius == 0) return;
  const bool hollow = marker.style == render::Marker::hollow;
  svg.element("path",
              {{"d", shape_paths[static_cast<std::size_t>(marker.shape) % class_styles]},
               {"transform", "translate(" + Writer::number(marker.centre.x) + " " + Writer::number(marker.centre.y) +
                                 ") scale(" + Writer::number(marker.radius * (hollow ? 0.85 : 1.08)) + ")"},
               {"fill", svg_colour(hollow ? t.paper : marker.colour)},
               {"stroke", svg_colour(hollow ? marker.colour : t.paper)},
               {"stroke-width", hollow ? 0.38 : 0.14}});
}

void svg_cross(data::SvgWriter& svg, ImVec2 at, float reach) {
  for (const ImVec2 arm : {ImVec2(reach, reach), ImVec2(reach, -reach)}) {
    svg_line(svg, at - arm, at + arm, theme().warning, 0.4 * reach);
  }
}

}  // namespace ui
