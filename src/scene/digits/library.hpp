#pragma once

#include "scene/digits/digit_task.hpp"

namespace scene {

/// The images that a visit has at hand. They are too many to be part of a scene.
struct DigitLibrary {
  enum class Download : std::uint8_t { not_asked, asked, failed };

  SharedCollection mnist;
  Download download = Download::not_asked;
  SharedCollection own;

  const SharedCollection& collection(DigitSource source) const { return source == DigitSource::mnist ? mnist : own; }
};

}  // namespace scene
