// The Tune view's settings. Links store these enumerations by number, so new members go at the end.
#pragma once

#include <cstdint>

#include "data/evaluation.hpp"

namespace scene {

enum class Search : std::uint8_t { sweep, grid };
enum class Parameter : std::uint8_t { cost, gamma, degree };

struct Tuning {
  Search search = Search::sweep;
  Parameter swept = Parameter::gamma;
  std::size_t folds = 5;

  bool valid() const {
    return search <= Search::grid && swept <= Parameter::degree && folds >= 2 && folds <= data::most_folds;
  }
  bool operator==(const Tuning&) const = default;
};

}  // namespace scene
