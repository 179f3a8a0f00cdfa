#include "ui/kit/chinese.hpp"

#include <imgui_internal.h>

#include <cfloat>

#include "text/lines.hpp"
#include "ui/kit/controls.hpp"

namespace ui {
namespace {

bool font_covers(ImFont& font, std::string_view words) {
  while (!words.empty()) {
    unsigned code = 0;
    words.remove_prefix(static_cast<std::size_t>(ImTextCharFromUtf8(&code, words.data(), words.data() + words.size())));
    if (code >= 0x3000 && !font.IsGlyphInFont(static_cast<ImWchar>(code))) return false;
  }
  return true;
}

}  // namespace

std::string set_chinese(std::string_view words, ImFont& font, float line_height, float wrap) {
  if (!font_covers(font, words)) controls().request("chinese_font");
  if (wrap == 0) return std::string(words);
  return text::break_lines(words, wrap, [&](std::string_view piece) {
    return font.CalcTextSizeA(line_height, FLT_MAX, 0, piece.data(), piece.data() + piece.size()).x;
  });
}

}  // namespace ui
