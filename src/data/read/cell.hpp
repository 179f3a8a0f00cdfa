// What one cell of a table means.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/characters.hpp"

namespace data {

using text::trimmed;

/// Also without quotes around it, or the apostrophe that keeps a formula as text.
std::string_view cell_content(std::string_view cell);

/// Empty, or one of the ways in which programs write "no value".
bool is_missing(std::string_view cell);

/// The sign of per cent or of a currency before or after the cell's digits. Empty if there is none.
std::string_view unit_sign(std::string_view cell);

/// A number whose decimal mark is `mark`. Its thousands may be grouped, and its minus may be −, trail, or be brackets.
/// It stays in its own unit, so 50% is 50.
std::optional<double> cell_number(std::string_view cell, char mark);

/// Whether it is a number with either decimal mark.
bool is_number(std::string_view cell);

std::string ascii_lower(std::string_view words);

/// Short enough to quote in a message.
std::string excerpt(std::string_view words);

/// Removes the text up to the next `separator` from `rest`, and returns it.
std::string_view take_until(std::string_view& rest, char separator);

/// Removes the next word, or phrase in double quotes, from `rest`, and returns it. Empty at the end.
std::string_view take_word(std::string_view& rest);

}  // namespace data
