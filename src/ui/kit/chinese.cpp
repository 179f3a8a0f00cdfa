#include "ui/kit/chinese.hpp"

#include <imgui_internal.h>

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

void ask_for_missing_glyphs(std::string_view words, ImFont& font) {
  if (!font_covers(font, words)) controls().request("chinese_font");
}

}  // namespace ui
