#include "data/digits/packed.hpp"

namespace data {

text::Result<Collection> unpack_mnist(std::span<const std::uint8_t> bytes) {
  constexpr std::size_t side = mnist_convention.side;
  constexpr std::uint8_t ink_per_level = full_ink / 15;
  const std::size_t end = 2 * bytes.size();
  std::size_t at = 0;
  const auto next = [&]() -> std::size_t {
    const std::size_t k = at++;
    return k < end ? (bytes[k / 2] >> (k % 2 == 0 ? 4 : 0)) & 0xf : 0;
  };

  Collection collection{.convention = mnist_convention, .specimens = {}};
  // Half of the last byte may be padding.
  while (at + 1 < end) {
    Specimen specimen{.image = {.side = side, .ink = std::vector<std::uint8_t>(side * side)}};
    specimen.digit = next();
    specimen.test = next() == 1;
    std::size_t pixel = 0;
    for (; pixel < side * side; ++pixel) {
      const std::size_t level = next();
      specimen.image.ink[pixel] = static_cast<std::uint8_t>(level * ink_per_level);
      if (level == 0) pixel += next();
    }
    if (at > end || pixel > side * side || specimen.digit >= digit_count) return text::failure("digits.damaged");
    collection.specimens.push_back(std::move(specimen));
  }
  if (collection.digits().size() < digit_count) return text::failure("digits.damaged");
  return collection;
}

}  // namespace data
