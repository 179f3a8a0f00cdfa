// The parts of the page that a lesson, an exercise or an assignment can hide or lock.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "scene/scene.hpp"

namespace scene {

/// Assignments store these by number, so new members go at the end.
enum class Part : std::uint8_t {
  points,
  examples,
  kernel,
  cost,
  shape,  ///< γ, the degree and the constant
  weights,
  stepping,  ///< how the Step view chooses its pairs
  views,
  solution,  ///< all that the plot draws of it
  figures,
  multipliers,
  optimum,
  table,
};
constexpr std::array<std::string_view, 13> part_names{"points",      "examples", "kernel", "cost",     "shape",
                                                      "weights",     "stepping", "views",  "solution", "figures",
                                                      "multipliers", "optimum",  "table"};

struct Parts {
  std::uint32_t bits = 0;

  constexpr bool has(Part part) const { return ((bits >> std::to_underlying(part)) & 1) != 0; }
  constexpr bool covers(Parts other) const { return (bits & other.bits) == other.bits; }
  constexpr bool meets(Parts other) const { return (bits & other.bits) != 0; }
  constexpr Parts operator|(Parts other) const { return {bits | other.bits}; }
  constexpr Parts operator-(Parts other) const { return {bits & ~other.bits}; }
  bool operator==(const Parts&) const = default;
};

constexpr Parts parts(std::initializer_list<Part> members) {
  Parts set;
  for (const Part part : members) set.bits |= 1U << std::to_underlying(part);
  return set;
}

constexpr Parts all_parts{(1U << part_names.size()) - 1};
constexpr Parts model_parts = parts({Part::kernel, Part::cost, Part::shape, Part::weights});
/// What the two panels hold.
constexpr Parts setup_parts = model_parts | parts({Part::points, Part::examples, Part::stepping});
constexpr Parts detail_parts = parts({Part::figures, Part::multipliers, Part::optimum});
constexpr Parts result_parts = detail_parts | parts({Part::solution});

struct Restrictions {
  Parts hidden;
  /// `History` refuses every change to these, whatever made it.
  Parts locked;

  bool operator==(const Restrictions&) const = default;
};

/// Whether the second scene has changed any of those parts. That an edit ends "Finish the job" is no change.
bool differ_in(Parts set, const Scene& first, const Scene& second);

}  // namespace scene
