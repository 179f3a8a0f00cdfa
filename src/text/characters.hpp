// The characters that spreadsheets and input methods put in place of plain ones.
#pragma once

#include <string>
#include <string_view>

namespace text {

inline bool is_ascii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

/// The length in bytes of the space that `words` starts with, or 0.
std::size_t leading_space(std::string_view words);

/// Without the spaces around it, of whatever width.
std::string_view trimmed(std::string_view words);

/// With wide spaces, − and full-width digits and signs as their plain forms.
std::string in_ascii(std::string_view words);

}  // namespace text
