// Images of handwritten digits. To the solver, an image is a point with one coordinate for each pixel.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "data/dataset.hpp"

namespace data {

constexpr std::size_t digit_count = 10;
constexpr std::uint8_t full_ink = 255;

/// A square of pixels, row by row.
struct Image {
  std::size_t side = 0;
  std::vector<std::uint8_t> ink;

  bool operator==(const Image&) const = default;
};

/// Coordinates run from 0, for paper, to 1, for ink. The images must be of one size.
svm::Points points_of(std::span<const Image* const> images);

/// How a collection's makers placed each digit in its square. A drawing must be placed in the same way.
struct Convention {
  std::size_t side = 0;
  /// The most pixels that a digit spans.
  double width = 0;
  double height = 0;
  double pen_radius = 0;
  /// Whether the middle of the square is the ink's centre of mass, or the middle of its bounds.
  bool centred_by_mass = false;
  bool grey = false;
};

constexpr Convention mnist_convention{
    .side = 28, .width = 20, .height = 20, .pen_radius = 1.25, .centred_by_mass = true, .grey = true};
constexpr Convention textbook_convention{.side = 32, .width = 22, .height = 32, .pen_radius = 3};

struct Specimen {
  Image image;
  std::size_t digit = 0;
  /// Kept out of training.
  bool test = false;
};

struct Collection {
  Convention convention;
  std::vector<Specimen> specimens;

  /// How many training images there are of each digit.
  svm::Indices training_counts() const;
  /// The digits that have any.
  svm::Indices digits() const;
};

/// From the rows that `read_bitmaps` gives. Without test rows, every fifth image of each digit is kept for testing.
text::Result<Collection> bitmap_collection(const Dataset& training, const Dataset& test);

}  // namespace data
