#include "ui/kit/draw.hpp"

#include <array>
#include <cfloat>
#include <cmath>
#include <utility>

#include "text/lines.hpp"
#include "ui/kit/chinese.hpp"

namespace ui {
namespace {

struct Face {
  ImFont* font;
  float line_height;

  /// ImGui's own wrapping would break a number at its decimal point, and Chinese nowhere.
  std::string set(std::string_view words, float wrap) const {
    if (text::has_chinese(words)) ask_for_missing_glyphs(words, *font);
    if (wrap == 0) return std::string(words);
    return text::break_lines(words, wrap, [this](std::string_view piece) {
      return font->CalcTextSizeA(line_height, FLT_MAX, 0, piece.data(), piece.data() + piece.size()).x;
    });
  }

  ImVec2 measure(std::string_view words, float wrap) const {
    return font->CalcTextSizeA(line_height, FLT_MAX, wrap, set(words, wrap).c_str());
  }

  Box draw(ImVec2 anchor, std::string_view words, ImU32 colour, ImVec2 alignment, float wrap) const {
    const ImVec2 size = measure(words, wrap);
    const ImVec2 exact = anchor - (size * alignment);
    const ImVec2 corner(std::round(exact.x), std::round(exact.y));
    canvas().AddText(font, line_height, corner, colour, set(words, wrap).c_str(), nullptr, wrap);
    return {corner, corner + size};
  }
};

Face face_of(Font font) {
  constexpr std::array line_heights{15.0F, 17.0F, 18.0F, 18.0F, 17.0F, 28.0F};
  return {font >= Font::strong ? theme().bold : theme().regular, line_heights[std::to_underlying(font)]};
}

}  // namespace

ImVec2 measure(std::string_view words, Font font, float wrap) { return face_of(font).measure(words, wrap); }

Box draw_text(ImVec2 anchor, std::string_view words, Font font, ImU32 colour, ImVec2 alignment, float wrap) {
  return face_of(font).draw(anchor, words, colour, alignment, wrap);
}

void draw_text(const Box& box, std::string_view words, Font font, ImU32 colour, ImVec2 alignment) {
  Face face = face_of(font);
  while (face.line_height > 14 && face.measure(words, 0).x > box.width()) --face.line_height;
  if (face.measure(words, 0).x <= box.width()) {
    face.draw(box.min + (box.size() * alignment), words, colour, alignment, 0);
  } else {
    const Clip clip(box);
    face.draw({box.min.x, box.centre().y}, words, colour, align::left, 0);
  }
}

Box draw_tag(ImVec2 anchor, std::string_view words, Font font, ImU32 colour, ImVec2 alignment) {
  const ImVec2 size = measure(words, font) + ImVec2(6, 0);
  const Box box{anchor - (size * alignment), anchor - (size * alignment) + size};
  fill(box, faded(theme().paper, 0.8F), 4);
  draw_text(box.centre(), words, font, colour, align::centre);
  return box;
}

void fill(const Box& box, ImU32 colour, float radius) { canvas().AddRectFilled(box.min, box.max, colour, radius); }

void outline(const Box& box, ImU32 colour, float thickness, float radius) {
  canvas().AddRect(box.min, box.max, colour, radius, 0, thickness);
}

void draw_line(ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
  canvas().AddPolyline(std::array{from, to}.data(), 2, colour, 0, thickness);
}

void draw_dashed(ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
  const int dashes = std::clamp(static_cast<int>(length(to - from) / 7), 1, 400);
  const ImVec2 pitch = (to - from) / static_cast<float>(dashes);
  for (int k = 0; k < dashes; ++k) {
    const ImVec2 start = from + (pitch * static_cast<float>(k));
    draw_line(start, start + (pitch * 0.6F), colour, thickness);
  }
}

void draw_arrow(ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
  const float reach = length(to - from);
  if (reach < 1) return;
  const ImVec2 back = (from - to) * (std::min(9.0F, reach) / reach);
  const ImVec2 side(-0.45F * back.y, 0.45F * back.x);
  draw_line(from, to + back, colour, thickness);
  canvas().AddTriangleFilled(to, to + back - side, to + back + side, colour);
}

float length(ImVec2 vector) { return std::hypot(vector.x, vector.y); }

}  // namespace ui
