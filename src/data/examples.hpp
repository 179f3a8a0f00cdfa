#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "data/dataset.hpp"

namespace data {

enum class Shape : std::uint8_t {
  separable,
  overlapping,
  outlier,
  moons,
  ring,
  exclusive_or,
  spiral,
  imbalanced,
  paper
};

constexpr std::array<std::string_view, 9> shape_names{"separable", "overlapping", "outlier",    "moons", "ring",
                                                      "xor",       "spiral",      "imbalanced", "paper"};

/// All that an example is made from. Links hold this in place of the points, so what it makes must never change.
struct Recipe {
  Shape shape = Shape::moons;
  std::size_t size = 60;
  /// From 0 to 100.
  std::size_t noise = 30;
  std::uint32_t seed = 1;

  bool operator==(const Recipe&) const = default;
};

constexpr std::size_t smallest_example = 4;
constexpr std::size_t most_noise = 100;

/// Points of two classes around the origin, with two decimals each.
Dataset make_example(const Recipe& recipe);

/// The kernel that shows the shape at its best.
svm::Kernel suited_kernel(Shape shape);

}  // namespace data
