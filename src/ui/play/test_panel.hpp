// The read-outs of how well a model predicts.
#pragma once

#include "scene/scores.hpp"
#include "ui/kit/draw.hpp"

namespace ui {

/// How a class heads its row and its column of a confusion matrix.
struct ClassKey {
  std::string name;
  std::string title;
  /// In place of the name, over a narrow column.
  std::string mark;
  ImU32 colour = 0;
};

void confusion_matrix(const std::vector<svm::Indices>& counts, const std::vector<ClassKey>& classes);

void error_tiles(const scene::Scores& scores);
void confusion_section(const scene::Scores& scores);
void roc_section(const scene::Scores& scores);

}  // namespace ui
