// The read-outs of how well a model predicts.
#pragma once

#include "scene/scores.hpp"

namespace ui {

void error_tiles(const scene::Scores& scores);
void confusion_section(const scene::Scores& scores);
void roc_section(const scene::Scores& scores);

}  // namespace ui
