#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace text {

bool has_chinese(std::string_view words);

/// Puts line breaks into text that may hold Chinese, which has no spaces to break at. A line may end beside any Chinese
/// character, but not before a closing mark or after an opening one.
std::string break_lines(std::string_view words, float width, const std::function<float(std::string_view)>& width_of);

}  // namespace text
