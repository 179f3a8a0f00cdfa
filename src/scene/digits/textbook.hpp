// The experiment that ends the textbook's chapter: five RBF widths and the linear kernel, at one C.
#pragma once

#include <array>

#include "scene/digits/digit_task.hpp"
#include "scene/tuning/batch.hpp"

namespace scene {

/// k1 for each row but the last, which is the linear kernel's.
constexpr std::array<double, 5> textbook_widths{0.1, 5, 10, 50, 100};
constexpr std::size_t textbook_rows = textbook_widths.size() + 1;

/// The setup with that row's kernel and C.
DigitSetup with_textbook_row(DigitSetup setup, std::size_t row);

/// Trial `row` finds the optimum, and trial `textbook_rows + row` follows the textbook's rule.
Batch textbook_batch(const DigitTask& task);

}  // namespace scene
