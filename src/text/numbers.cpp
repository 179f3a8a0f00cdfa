#include "text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <functional>

#include "text/characters.hpp"

namespace text {
namespace {

// std::to_chars would add a tenth to the page's download, in tables; the C library is there already.
std::string print(const char* format, int precision, double value) {
  std::array<char, 400> buffer{};
  const int length = std::snprintf(buffer.data(), buffer.size(), format, precision, value);
  return {buffer.data(), std::min(static_cast<std::size_t>(length), buffer.size() - 1)};
}

std::string replace_all(std::string words, std::string_view from, std::string_view to) {
  for (std::size_t at = words.find(from); at != std::string::npos; at = words.find(from, at + to.size())) {
    words.replace(at, from.size(), to);
  }
  return words;
}

std::string for_the_eye(std::string words) {
  for (const auto& [from, to] : {std::pair{"e+0", "e"}, {"e+", "e"}, {"e-0", "e-"}, {"-", "−"}, {"inf", "∞"}}) {
    words = replace_all(std::move(words), from, to);
  }
  return words;
}

int magnitude(double value) { return static_cast<int>(std::floor(std::log10(std::abs(value)))); }

bool could_group_thousands(std::string_view number) {
  const std::size_t comma = number.find(',');
  const std::size_t first_digit = number.find_first_not_of("+-");
  return comma != std::string_view::npos && number.size() == comma + 4 && comma > first_digit &&
         comma - first_digit <= 3 && number[first_digit] != '0';
}

std::optional<double> typed_decimal(std::string_view number) {
  number = trimmed(number);
  if (could_group_thousands(number)) return std::nullopt;
  return parse_number(replace_all(std::string(number), ",", "."));
}

std::optional<double> combine(std::optional<double> first, std::optional<double> second, auto operation) {
  const double result = first && second ? operation(*first, *second) : NAN;
  return std::isfinite(result) ? std::optional(result) : std::nullopt;
}

constexpr std::string_view root = "√";

/// As in 0,5 or 2√2 or 1.3^2.
std::optional<double> typed_term(std::string_view term) {
  if (const std::size_t at = term.find(root); at != std::string_view::npos) {
    const std::string factor(trimmed(term.substr(0, at)));
    return combine(typed_decimal(factor.empty() || factor == "-" ? factor + "1" : factor),
                   typed_decimal(term.substr(at + root.size())),
                   [](double times, double square) { return times * std::sqrt(square); });
  }
  const std::size_t at = term.find('^');
  if (at == std::string_view::npos) return typed_decimal(term);
  return combine(typed_decimal(term.substr(0, at)), typed_decimal(term.substr(at + 1)),
                 [](double base, double power) { return std::copysign(std::pow(std::abs(base), power), base); });
}

/// As "%.15g" writes a number of a few decimals, which most data are, but many times as fast.
std::optional<std::string> short_decimal(double value) {
  constexpr std::int64_t million = 1'000'000;
  const double size = std::abs(value);
  if (!(size >= 1e-4 && size < 1e9) || std::round(size * million) / million != size) return std::nullopt;
  const std::int64_t millionths = std::llround(size * million);
  std::string decimals = std::to_string(million + (millionths % million));
  decimals[0] = '.';
  decimals.erase(decimals.find_last_not_of("0.") + 1);
  return (value < 0 ? "-" : "") + std::to_string(millionths / million) + decimals;
}

}  // namespace

std::string exact(double value) {
  if (std::optional<std::string> words = short_decimal(value)) return *std::move(words);
  for (const int digits : {15, 16}) {
    std::string words = print("%.*g", digits, value);
    if (parse_number(words) == value) return words;
  }
  return print("%.*g", 17, value);
}

std::string fixed(double value, int decimals) {
  const std::string words = print("%.*f", decimals, value);
  return for_the_eye(parse_number(words) == 0 ? print("%.*f", decimals, 0) : words);
}

std::string figure(double value, int digits) {
  if (value == 0 || !std::isfinite(value)) return fixed(value, 3);
  const int power = magnitude(round_to_digits(value, digits));
  if (power < -4 || power >= 7) return for_the_eye(print("%.*e", digits - 1, value));
  return fixed(value, power >= 3 ? std::max(0, 5 - power) : std::max(3, digits - 1 - power));
}

std::string amount(double value) { return std::abs(value) < 1000 ? fixed(value, 3) : figure(value); }

std::string brief(double value, int digits) {
  return for_the_eye(print("%.*g", std::max(digits, 7), round_to_digits(value + 0.0, digits)));
}

double round_to_decimals(double value, int decimals) {
  // Dividing by an exact power of ten gives the very number that its digits would parse to.
  const double power = std::pow(10.0, std::abs(decimals));
  return (decimals >= 0 ? std::round(value * power) / power : std::round(value / power) * power) + 0.0;
}

double round_to_digits(double value, int digits) {
  return parse_number(print("%.*e", digits - 1, value)).value_or(value);
}

std::optional<double> parse_number(std::string_view words) {
  if (words.starts_with('+') && !words.starts_with("+-")) words.remove_prefix(1);
  double value = 0;
  const char* end = words.data() + words.size();
  const auto [rest, error] = fast_float::from_chars(words.data(), end, value);
  if (error != std::errc{} || rest != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<double> parse_typed(std::string_view typed) {
  // A Chinese input method turns the keys . and / into these two.
  const std::string words = replace_all(replace_all(in_ascii(typed), "。", "."), "、", "/");
  const std::size_t slash = words.find('/');
  if (slash == std::string::npos) return typed_term(words);
  const std::string_view divisor = trimmed(std::string_view(words).substr(slash + 1));
  // 1/2√2 can be read in two ways.
  if (divisor.contains(root) && !divisor.starts_with(root)) return std::nullopt;
  return combine(typed_term(std::string_view(words).substr(0, slash)), typed_term(divisor), std::divides{});
}

}  // namespace text
