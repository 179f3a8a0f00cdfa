// The layers of the plot, from the bottom up.
#pragma once

#include <span>

#include "ui/plot/plot.hpp"

namespace ui {

/// One entry of the legend.
struct LegendEntry {
  enum class Mark : std::uint8_t {
    boundary,
    margin,
    free,
    bound,
    mistake,
    test,
    dashed,
    accent_dashed,
    accent_line,
    violator,
    shortfall
  };

  Mark mark;
  const char* key;
};

/// Draws the field, the axes, the points and all that a pair says of them. It may be null, or lag behind the scene.
void draw_plot(Frame& frame, Plot& plot, const scene::SharedPair& shown, std::span<const LegendEntry> more = {});

/// The radius of a point's marker, which shrinks in a crowd.
float marker_radius(const Plot& plot);

/// The same, with the ring of its α.
float outer_radius(const Plot& plot, const svm::TrainedPair& pair, std::size_t k, double largest_alpha);

render::Marker marker_of(const Plot& plot, std::size_t row, float radius, bool in_test);
/// If the pair's point k is a support vector, gives its marker the ring.
void add_ring(render::Marker& marker, const Plot& plot, const svm::TrainedPair& pair, std::size_t k,
              double largest_alpha);

}  // namespace ui
