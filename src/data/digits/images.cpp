#include "data/digits/images.hpp"

#include <algorithm>
#include <array>

namespace data {
namespace {

text::Result<void> add_bitmaps(Collection& collection, const Dataset& rows, bool test) {
  const std::size_t side = collection.convention.side;
  for (std::size_t row = 0; row < rows.samples.size(); ++row) {
    const std::string& name = rows.classes[rows.samples.labels[row]];
    if (name.size() != 1 || name[0] < '0' || name[0] > '9') return text::failure("digits.not_a_digit", name);
    const svm::Point pixels = rows.samples.x[row];
    if (pixels.size() != side * side) return text::failure("digits.not_bitmaps");
    Image image{.side = side, .ink = std::vector<std::uint8_t>(pixels.size())};
    std::ranges::transform(pixels, image.ink.begin(), [](double pixel) { return pixel > 0 ? full_ink : 0; });
    collection.specimens.push_back(
        {.image = std::move(image), .digit = static_cast<std::size_t>(name[0] - '0'), .test = test});
  }
  return {};
}

}  // namespace

svm::Points points_of(std::span<const Image* const> images) {
  std::array<double, full_ink + 1> shades{};
  for (std::size_t ink = 0; ink < shades.size(); ++ink) shades[ink] = static_cast<double>(ink) / full_ink;
  const std::size_t pixels = images.empty() ? 0 : images.front()->ink.size();
  std::vector<double> coordinates(images.size() * pixels);
  auto next = coordinates.begin();
  for (const Image* image : images) {
    next = std::ranges::transform(image->ink, next, [&](std::uint8_t ink) { return shades[ink]; }).out;
  }
  return {pixels, std::move(coordinates)};
}

svm::Indices Collection::training_counts() const {
  svm::Indices counts(digit_count);
  for (const Specimen& specimen : specimens) counts[specimen.digit] += specimen.test ? 0 : 1;
  return counts;
}

svm::Indices Collection::digits() const {
  const svm::Indices counts = training_counts();
  svm::Indices present = svm::all_indices(digit_count);
  std::erase_if(present, [&](std::size_t digit) { return counts[digit] == 0; });
  return present;
}

text::Result<Collection> bitmap_collection(const Dataset& training, const Dataset& test) {
  constexpr std::size_t test_every = 5;
  Collection collection{.convention = textbook_convention, .specimens = {}};
  const auto added =
      add_bitmaps(collection, training, false).and_then([&] { return add_bitmaps(collection, test, true); });
  if (!added) return std::unexpected(added.error());
  if (test.samples.size() == 0) {
    svm::Indices seen(digit_count);
    for (Specimen& specimen : collection.specimens) specimen.test = ++seen[specimen.digit] % test_every == 0;
  }
  if (collection.digits().size() < 2) return text::failure("digits.one_digit");
  return collection;
}

}  // namespace data
