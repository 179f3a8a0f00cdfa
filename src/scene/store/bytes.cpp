#include "scene/store/bytes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace scene {
namespace {

constexpr std::uint8_t format_version = 1;
constexpr std::size_t checksum_size = 4;

/// In place of a count of decimals: the column holds its doubles' own bits.
constexpr std::uint8_t raw_bits = 255;
constexpr std::uint8_t most_decimals = 15;

/// Exact, as no rounding happens below 10²².
double power_of_ten(std::uint8_t exponent) {
  double power = 1;
  for (; exponent > 0; --exponent) power *= 10;
  return power;
}

std::uint8_t decimals_needed(std::span<const double> values) {
  for (std::uint8_t decimals = 0; decimals <= most_decimals; ++decimals) {
    const double power = power_of_ten(decimals);
    const auto survives = [&](double value) {
      return std::abs(value * power) < 0x1p53 && std::round(value * power) / power == value;
    };
    if (std::ranges::all_of(values, survives)) return decimals;
  }
  return raw_bits;
}

/// 0, −1, 1, −2, … as 0, 1, 2, 3, …
std::uint64_t fold_sign(std::int64_t value) {
  return static_cast<std::uint64_t>(value < 0 ? (-2 * value) - 1 : 2 * value);
}
std::int64_t unfold_sign(std::uint64_t folded) {
  const auto half = static_cast<std::int64_t>(folded / 2);
  return folded % 2 == 0 ? half : -half - 1;
}

std::array<std::uint8_t, checksum_size> checksum(std::uint32_t hash) {
  return std::bit_cast<std::array<std::uint8_t, checksum_size>>(hash);
}

}  // namespace

bool Archive::require_known(bool condition) {
  too_new_ |= !condition && !failed_;
  return require(condition);
}

bool Archive::require(bool condition) {
  if (!condition) {
    failed_ = true;
    input_ = {};
  }
  return !failed_;
}

void Archive::byte(std::uint8_t& value) {
  if (!reading_) {
    output_.push_back(value);
  } else if (require(!input_.empty())) {
    value = input_.front();
    input_ = input_.subspan(1);
  } else {
    value = 0;
  }
}

void Archive::whole(std::uint64_t& value) {
  std::uint64_t result = 0;
  for (int shift = 0; require(shift < 64); shift += 7) {
    const std::uint64_t rest = value >> shift;
    auto part = static_cast<std::uint8_t>((rest & 0x7f) | (rest > 0x7f ? 0x80 : 0));
    byte(part);
    result |= std::uint64_t{part & 0x7fU} << shift;
    if (part < 0x80) break;
  }
  value = result;
}

void Archive::packed(std::span<std::uint64_t> values) {
  if (values.size() < 2) {
    for (std::uint64_t& value : values) whole(value);
    return;
  }
  // At least one bit each, so that a short link cannot unpack to a great size.
  auto width = static_cast<std::uint8_t>(std::bit_width(std::ranges::max(values) | 1));
  byte(width);
  if (!require(width >= 1 && width <= 64)) return;
  Bytes bits(((values.size() * width) + 7) / 8);
  const auto each_piece = [&](auto use) {
    for (std::size_t k = 0, at = 0; k < values.size(); ++k) {
      for (std::size_t done = 0, count = 0; done < width; done += count, at += count) {
        count = std::min<std::size_t>(width - done, 8 - (at % 8));
        use(values[k], done, bits[at / 8], at % 8, (1U << count) - 1);
      }
    }
  };
  if (!reading_) {
    each_piece(
        [](auto value, auto done, auto& part, auto offset, auto mask) { part |= ((value >> done) & mask) << offset; });
  }
  for (std::uint8_t& part : bits) byte(part);
  if (reading_) {
    std::ranges::fill(values, 0);
    each_piece([](auto& value, auto done, auto part, auto offset, auto mask) {
      value |= std::uint64_t{(part >> offset) & mask} << done;
    });
  }
}

void Archive::column(std::span<double> values) {
  std::uint8_t decimals = reading_ ? 0 : decimals_needed(values);
  byte(decimals);
  const bool raw = decimals == raw_bits;
  if (!require(raw || decimals <= most_decimals)) return;
  const double power = raw ? 1 : power_of_ten(decimals);
  std::vector<std::uint64_t> codes(values.size());
  if (!reading_) {
    std::ranges::transform(values, codes.begin(), [&](double value) {
      return raw ? std::bit_cast<std::uint64_t>(value) : fold_sign(std::llround(value * power));
    });
  }
  packed(codes);
  std::ranges::transform(codes, values.begin(), [&](std::uint64_t code) {
    return raw ? std::bit_cast<double>(code) : static_cast<double>(unfold_sign(code)) / power;
  });
}

void transfer(Archive& archive, std::string& words) {
  std::size_t length = words.size();
  transfer(archive, length);
  if (archive.reading()) words.resize(archive.require(length <= archive.bytes_left()) ? length : 0);
  for (char& letter : words) {
    auto code = static_cast<std::uint8_t>(letter);
    archive.byte(code);
    letter = static_cast<char>(code);
  }
}

std::uint32_t fingerprint(std::span<const std::uint8_t> bytes, std::uint32_t hash) {
  for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16777619;
  return hash;
}

Bytes seal_end(std::uint32_t hash) {
  const auto [first, second, third, fourth] = checksum(hash);
  // The version is last, so that a link ends in a letter: chat programs drop a trailing - or _.
  return {first, second, third, fourth, format_version};
}

Bytes seal(Kind kind, std::span<const std::uint8_t> body) {
  Bytes sealed{static_cast<std::uint8_t>(kind)};
  sealed.insert(sealed.end(), body.begin(), body.end());
  for (const std::uint8_t part : seal_end(fingerprint(sealed))) sealed.push_back(part);
  return sealed;
}

text::Result<std::span<const std::uint8_t>> unseal(Kind kind, std::span<const std::uint8_t> sealed) {
  if (sealed.size() < checksum_size + 2) return text::failure("store.damaged");
  const std::span checked = sealed.first(sealed.size() - checksum_size - 1);
  if (!std::ranges::equal(checksum(fingerprint(checked)), sealed.subspan(checked.size(), checksum_size)) ||
      sealed.back() == 0) {
    return text::failure("store.damaged");
  }
  if (sealed.back() > format_version) return text::failure("store.newer");
  if (checked.front() != static_cast<std::uint8_t>(kind)) return text::failure("store.other_kind");
  return checked.subspan(1);
}

}  // namespace scene
