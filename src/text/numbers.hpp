#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace text {

/// The fewest digits that read back as the same number, in plain ASCII: for files and input fields.
std::string exact(double value);

/// For the eye, with a true minus sign: that many decimals, and never "−0.000".
std::string fixed(double value, int decimals);

/// For the eye: three decimals, or as many as keep `digits` significant ones; powers of ten for extremes.
std::string figure(double value, int digits = 3);

/// For the eye: three decimals, or fewer for a large value. For what is measured against 1, as f and b are.
std::string amount(double value);

/// For the eye: at most `digits` significant digits, with no trailing zeros.
std::string brief(double value, int digits = 6);

/// The nearest number with that many decimals, which may be negative.
double round_to_decimals(double value, int decimals);
double round_to_digits(double value, int digits);

/// A finite number in plain notation, with nothing before or after it.
std::optional<double> parse_number(std::string_view words);

/// A number as people type it: also 0,5 or 1/2 or −2√2 or 3^2, with stray spaces. "1,000" could be two things, and is
/// neither.
std::optional<double> parse_typed(std::string_view typed);

}  // namespace text
