#include "data/examples.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "svm/random.hpp"
#include "text/numbers.hpp"

namespace data {
namespace {

using std::numbers::pi;

struct Place {
  double x = 0;
  double y = 0;
};

Place polar(double radius, double angle) { return {.x = radius * std::cos(angle), .y = radius * std::sin(angle)}; }

Place scatter(Place centre, double spread, svm::Random& random) {
  const double across = random.normal();
  const double upward = random.normal();
  return {.x = centre.x + (spread * across), .y = centre.y + (spread * upward)};
}

/// A cloud that never reaches the line x + y = 0.
Place cloud_on_one_side(double side, double noise, svm::Random& random) {
  while (true) {
    const Place place = scatter({.x = 1.2 * side, .y = 0.9 * side}, 0.35 + noise, random);
    if (side * (place.x + place.y) > 0.6) return place;
  }
}

/// Draws the k-th point, of class `side` = ±1, with noise from 0 to 1.
Place draw(Shape shape, std::size_t k, double side, double noise, svm::Random& random) {
  const double along = random.uniform();
  switch (shape) {
    case Shape::outlier: return k == 0 ? Place{.x = -1.2, .y = 0.5} : cloud_on_one_side(side, noise / 2, random);
    case Shape::overlapping: return scatter({.x = 0.7 * side, .y = 0.5 * side}, 0.5 + noise, random);
    case Shape::moons: {
      const Place arc = polar(1.6, pi * along);
      return scatter({.x = side * (arc.x - 0.8), .y = side * (arc.y - 0.4)}, noise * 0.9, random);
    }
    case Shape::ring:
      return scatter(polar(side > 0 ? 0.9 * std::sqrt(random.uniform()) : 1.9, 2 * pi * along), noise * 0.7, random);
    case Shape::exclusive_or: {
      const double half = k % 4 < 2 ? 1.2 : -1.2;
      return scatter({.x = half, .y = half * side}, 0.2 + noise, random);
    }
    case Shape::spiral: {
      const double reach = std::sqrt(0.03 + (0.97 * along));
      return scatter(polar(2.3 * reach * side, 2.5 * pi * reach), noise * 0.35, random);
    }
    case Shape::imbalanced: return scatter({.x = 0.8 * side, .y = 0.6 * side}, 0.55 + noise, random);
    case Shape::separable:
    case Shape::paper: break;
  }
  return cloud_on_one_side(side, noise, random);
}

}  // namespace

Dataset make_example(const Recipe& recipe) {
  Dataset example = empty_plane();
  if (recipe.shape == Shape::paper) {
    example.samples = {.x = svm::Points(2, {3, 3, 4, 3, 1, 1}), .labels = {1, 1, 0}};
    return example;
  }
  svm::Random random(recipe.seed);
  std::vector<double> coordinates;
  const std::size_t one_positive_in = recipe.shape == Shape::imbalanced ? 10 : 2;
  for (std::size_t k = 0; k < recipe.size; ++k) {
    const bool positive = k % one_positive_in == 0;
    const Place place =
        draw(recipe.shape, k, positive ? 1 : -1, static_cast<double>(recipe.noise) / most_noise, random);
    coordinates.push_back(text::round_to_decimals(place.x, 2));
    coordinates.push_back(text::round_to_decimals(place.y, 2));
    example.samples.labels.push_back(positive ? 1 : 0);
  }
  example.samples.x = svm::Points(2, std::move(coordinates));
  return example;
}

svm::Kernel suited_kernel(Shape shape) {
  const bool curved =
      shape == Shape::moons || shape == Shape::ring || shape == Shape::exclusive_or || shape == Shape::spiral;
  return {.kind = curved ? svm::KernelKind::rbf : svm::KernelKind::linear,
          .gamma = shape == Shape::spiral ? 2 : 0.5,
          .degree = 2,
          .coef0 = 1};
}

}  // namespace data
