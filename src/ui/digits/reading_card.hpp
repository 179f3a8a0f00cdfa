// What the model makes of the image on the pad.
#pragma once

#include "ui/digits/exhibit.hpp"

namespace ui {

/// The image that the model sees, and its answer.
void draw_answer(const Exhibit& exhibit, Box box);
/// The support vectors that pull hardest each way, and how their terms add up to f.
void draw_pulls(const Exhibit& exhibit, Box box);
constexpr float pulls_height = 196;

}  // namespace ui
