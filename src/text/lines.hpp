#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace text {

bool has_chinese(std::string_view words);

/// Puts line breaks into text. A line may end at a space or beside a Chinese character, but not before a closing mark
/// or after an opening one.
std::string break_lines(std::string_view words, float width, const std::function<float(std::string_view)>& width_of);

}  // namespace text
