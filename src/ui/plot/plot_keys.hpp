#pragma once

#include <string_view>

#include "ui/plot/plot.hpp"

namespace ui {

/// On the screen, if the key is an arrow.
std::optional<ImVec2> arrow_direction(std::string_view key);
/// 1 for any key but plus and minus.
float zoom_factor(std::string_view key);

/// Acts on a key pressed on the plot, named as the browser names it. Returns the point that Enter was pressed on.
std::optional<std::size_t> handle_key(scene::Scene& scene, Plot& plot, std::string_view key, bool editing);

}  // namespace ui
