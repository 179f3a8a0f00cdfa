#pragma once

#include "ui/plot/plot.hpp"

namespace ui {

/// Beyond this many points, a mark on each would bury the plot.
constexpr std::size_t most_annotated = 2500;

/// Writes on the plot what the solution says: mistakes, α, slack and, for the linear kernel, w and the margin's width.
void annotate(const Plot& plot, const svm::TrainedPair& pair, const scene::Viewing& viewing);

/// Crosses the mistakes that the pair alone cannot tell: those on test rows, and those of the vote.
void mark_wrong_predictions(const Plot& plot, const scene::Scores& scores);

/// An arrow of a fixed length, named w. Returns the box of the name.
Box draw_w(ImVec2 tail, ImVec2 direction, ImU32 colour);
/// Marks the point there, whose marker has this radius, as misclassified.
void cross_point(const Plot& plot, ImVec2 at, float radius);
/// The mark itself.
void draw_cross(ImVec2 at, float reach);
/// The mark of a point that violates KKT.
void draw_warning(ImVec2 at);
void draw_selection(ImVec2 at, bool is_point);

}  // namespace ui
