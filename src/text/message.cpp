#include "text/message.hpp"

#include <unordered_map>

namespace text {
namespace {

std::unordered_map<std::string, std::string>& table() {
  static std::unordered_map<std::string, std::string> patterns;
  return patterns;
}

}  // namespace

void define(std::string key, std::string pattern) { table()[std::move(key)] = std::move(pattern); }

std::string render(const Message& message) {
  const auto entry = table().find(message.key);
  if (entry == table().end()) return message.key;
  const std::string& pattern = entry->second;
  std::string words;
  for (std::size_t k = 0; k < pattern.size(); ++k) {
    const bool slot = pattern[k] == '{' && k + 2 < pattern.size() && pattern[k + 2] == '}';
    const std::size_t number = slot ? static_cast<std::size_t>(pattern[k + 1] - '0') : message.arguments.size();
    if (number < message.arguments.size()) {
      words += message.arguments[number];
      k += 2;
    } else {
      words += pattern[k];
    }
  }
  return words;
}

}  // namespace text
