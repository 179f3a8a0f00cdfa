#pragma once

#include "scene/steps/run.hpp"
#include "ui/play/point_table.hpp"

namespace ui {

/// Rings one of the pair, and names it as i or j. The name keeps away from `other`.
void mark_member(const Plot& plot, const svm::TrainedPair& pair, std::size_t k, const char* key, ImVec2 other);
void mark_pair(const Plot& plot, const svm::TrainedPair& pair, const svm::Step& step);
void mark_violators(const Plot& plot, const scene::Snapshot& snapshot);

/// The solution's columns, with the error cache and the KKT state among them.
std::vector<Column> step_columns(const scene::Snapshot& snapshot);

}  // namespace ui
