// The bytes of links and files. One `transfer` function per type both writes and reads it, so the two cannot differ.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "text/message.hpp"

namespace scene {

using Bytes = std::vector<std::uint8_t>;

/// Either fills bytes from values, or values from bytes.
class Archive {
 public:
  /// For writing.
  Archive() = default;
  /// For reading. After a failure it reads zeros, so callers check only once, at the end.
  explicit Archive(std::span<const std::uint8_t> input) : reading_(true), input_(input) {}

  bool reading() const { return reading_; }
  bool failed() const { return failed_; }
  /// Fails unless the condition holds, and returns whether all is still well.
  bool require(bool condition);
  /// The same, for what only a newer release could have written.
  bool require_known(bool condition);
  /// Why it has failed.
  std::string_view fault() const { return too_new_ ? "store.newer" : "store.damaged"; }
  std::size_t bytes_left() const { return input_.size(); }
  const Bytes& written() const { return output_; }

  /// Marks the place for something long, which the caller fills in later.
  void leave_gap() { gap_ = output_.size(); }
  std::size_t gap() const { return gap_; }

  void byte(std::uint8_t& value);
  /// Seven bits to a byte, so small numbers are short.
  void whole(std::uint64_t& value);
  /// As many numbers as `values` holds, in the bits that the largest needs.
  void packed(std::span<std::uint64_t> values);
  /// As many as `values` holds. Round decimals take a few bits each; anything else comes back exactly too.
  void column(std::span<double> values);

 private:
  bool reading_ = false;
  bool failed_ = false;
  bool too_new_ = false;
  std::span<const std::uint8_t> input_;
  Bytes output_;
  std::size_t gap_ = 0;
};

template <typename Whole>
  requires std::integral<Whole> || std::is_enum_v<Whole>
void transfer(Archive& archive, Whole& value) {
  auto wide = static_cast<std::uint64_t>(value);
  archive.whole(wide);
  value = static_cast<Whole>(wide);
  archive.require(static_cast<std::uint64_t>(value) == wide);
}

inline void transfer(Archive& archive, double& value) { archive.column({&value, 1}); }

void transfer(Archive& archive, std::string& words);

template <typename Item>
void transfer(Archive& archive, std::vector<Item>& items) {
  std::size_t count = items.size();
  transfer(archive, count);
  // Growing item by item, a false count runs out of bytes before it runs out of memory.
  for (std::size_t k = 0; k < count && !archive.failed(); ++k) {
    if (archive.reading()) items.resize(k + 1);
    transfer(archive, items[k]);
  }
}

template <typename Item>
void transfer(Archive& archive, std::optional<Item>& item) {
  bool present = item.has_value();
  transfer(archive, present);
  if (!present) return;
  if (!item) item.emplace();
  transfer(archive, *item);
}

void transfer_all(Archive& archive, auto&... values) { (transfer(archive, values), ...); }

/// What a sealed body is. The values are stored.
enum class Kind : std::uint8_t { scene = 1, assignment = 2, hand_in = 3, progress = 4 };

/// 32-bit FNV-1a. It goes on from the `hash` of the bytes before.
std::uint32_t fingerprint(std::span<const std::uint8_t> bytes, std::uint32_t hash = 2166136261);
/// What follows a kind and a body that have this fingerprint.
Bytes seal_end(std::uint32_t hash);

/// Wraps a body with its kind, a checksum and the format's version.
Bytes seal(Kind kind, std::span<const std::uint8_t> body);
text::Result<std::span<const std::uint8_t>> unseal(Kind kind, std::span<const std::uint8_t> sealed);

}  // namespace scene
