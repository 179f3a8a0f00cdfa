// The columns beside the Digits view's stage.
#pragma once

#include "scene/digits/library.hpp"
#include "ui/digits/exhibit.hpp"

namespace ui {

void images_section(scene::Digits& digits, const scene::DigitLibrary& library);
void digit_kernel_section(scene::DigitSetup& setup);
/// Adds the drawing to the training set as `digit`, which the user picks here.
void teaching_section(scene::Digits& digits, const Exhibit& exhibit, std::size_t& digit);

/// How well the model does, and how many images it has to keep.
void score_section(const Exhibit& exhibit);
void digit_confusion_section(const Exhibit& exhibit);
/// Progress, or how the solver ended.
void training_status(const scene::Recogniser& recogniser);

}  // namespace ui
