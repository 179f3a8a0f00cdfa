#include "data/write/contours.hpp"

#include <doctest/doctest.h>

#include <cmath>

TEST_CASE("contours: a ring has two outlines, each on its circle") {
  constexpr std::size_t side = 41;
  std::vector<double> values;
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column) {
      values.push_back(4 - std::abs(std::hypot(static_cast<double>(column) - 20, static_cast<double>(row) - 18) - 12));
    }
  }
  const std::vector<data::Loop> loops = data::outlines(values, side);
  REQUIRE(loops.size() == 2);
  for (const auto& [loop, radius] : {std::pair{loops[0], 16}, {loops[1], 8}}) {
    std::array<double, 2> last = loop.back();
    for (const auto& place : loop) {
      CHECK(std::abs(std::hypot(place[0] - 20, place[1] - 18) - radius) < 0.02);
      CHECK(std::hypot(place[0] - last[0], place[1] - last[1]) < 1.5);
      last = place;
    }
  }
}

TEST_CASE("contours: a region that reaches the grid's edge closes along it") {
  const std::vector<data::Loop> loops = data::outlines(std::array{1.0, -3.0, 1.0, -3.0}, 2);
  REQUIRE(loops.size() == 1);
  CHECK(loops[0] == data::Loop{{0, 0}, {0.25, 0}, {0.25, 1}, {0, 1}, {0, 1}, {0, 0}});
  CHECK(data::outlines(std::array{0.0, -1.0}, 2).empty());
}
