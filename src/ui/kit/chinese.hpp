#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace ui {

/// Makes text that holds Chinese ready to draw: broken into lines if `wrap` is not 0. If the font lacks one of its
/// characters, this asks the page for the larger font.
std::string set_chinese(std::string_view words, ImFont& font, float line_height, float wrap);

}  // namespace ui
