#pragma once

#include <concepts>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace text {

/// Something to tell the user, in no language yet: a key of the message table, and what fills its {0}, {1}, …
struct Message {
  std::string key;
  std::vector<std::string> arguments;

  bool operator==(const Message&) const = default;
};

template <typename Value>
using Result = std::expected<Value, Message>;

inline std::string as_argument(std::string_view words) { return std::string(words); }
std::string as_argument(std::integral auto count) { return std::to_string(count); }

/// Arguments are text or whole numbers. For others, numbers.hpp chooses the digits.
Message message(std::string_view key, const auto&... arguments) {
  return {.key = std::string(key), .arguments = {as_argument(arguments)...}};
}

std::unexpected<Message> failure(std::string_view key, const auto&... arguments) {
  return std::unexpected(message(key, arguments...));
}

/// Adds to the message table, or replaces that entry.
void define(std::string key, std::string pattern);

/// The message in the table's language. A key that is not in the table stands for itself.
std::string render(const Message& message);

std::string tr(std::string_view key, const auto&... arguments) { return render(message(key, arguments...)); }

}  // namespace text
