#pragma once

#include <imgui.h>

#include <string_view>

namespace ui {

/// If the font lacks one of these Chinese characters, asks the page for the larger font.
void ask_for_missing_glyphs(std::string_view words, ImFont& font);

}  // namespace ui
