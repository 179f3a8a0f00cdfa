#pragma once

#include "data/write/svg.hpp"
#include "ui/plot/plot.hpp"

namespace ui {

/// The plot as an SVG figure for a report: of a fixed size, with its axes, key and settings around it.
class Figure {
 public:
  /// `plot` says which part of the plane to show. `scores` is the scene's.
  Figure(Plot plot, const scene::Scene& scene, std::shared_ptr<const scene::Scores> scores);

  /// Draws some more. True when it is complete.
  bool run(svm::Work budget);
  const std::string& svg() const { return svg_.contents(); }

 private:
  void begin(const std::string& caption);
  void draw_axis(std::size_t axis, const std::string& title);
  void draw_field(const svm::Field& field);
  void draw_region(const render::Regions& regions, std::size_t label);
  /// The path around the nodes of a grid whose values are above 0.
  std::string path_around(const svm::Grid& grid, const std::vector<double>& values) const;
  void draw_points(std::size_t count);
  bool shows_class(std::size_t label) const;
  void draw_key();

  Plot plot_;
  std::shared_ptr<const scene::Scores> scores_;
  scene::SharedPair pair_;
  /// Either the vote between many classes is shown, or the open pair's f, which goes once it is drawn.
  std::optional<render::Regions> regions_;
  std::optional<svm::Field> field_;
  data::SvgWriter svg_;
  std::size_t regions_drawn_ = 0;
  std::size_t rows_drawn_ = 0;
};

}  // namespace ui
