#pragma once

#include "data/write/svg.hpp"
#include "ui/plot/plot.hpp"

namespace ui {

/// The plot as an SVG figure for a report: of a fixed size, with its axes, key and settings around it.
class Figure {
 public:
  /// `plot` says which part of the plane to show. `scores` is the scene's.
  Figure(Plot plot, const scene::Scene& scene, std::shared_ptr<const scene::Scores> scores);

  /// Some more of the file, which may be empty, or nothing at the end. The first piece opens the SVG and the last
  /// closes it. Each between them is a layer of whole elements, so that a large figure can be painted a layer at a
  /// time.
  std::optional<std::string> next_piece();

 private:
  enum class Stage : std::uint8_t { opening, axes, background, points, key, closing, done };

  /// Each of these three is true when its stage is complete.
  bool draw_stage();
  bool draw_background();
  bool draw_points();
  void open_svg();
  void draw_axes();
  void draw_axis(std::size_t axis, const std::string& title);
  void draw_field(const svm::Field& field);
  void draw_region(const render::Regions& regions, std::size_t label);
  /// The path around the nodes of a grid whose values are above 0.
  std::string path_around(const svm::Grid& grid, const std::vector<double>& values) const;
  bool shows_class(std::size_t label) const;
  void draw_key();

  Plot plot_;
  std::shared_ptr<const scene::Scores> scores_;
  scene::SharedPair pair_;
  /// Either the vote between many classes is shown, or the open pair's f.
  std::optional<render::Regions> regions_;
  std::optional<svm::Field> field_;
  std::string caption_;
  data::SvgWriter svg_;
  Stage stage_ = Stage::opening;
  std::size_t regions_drawn_ = 0;
  std::size_t rows_drawn_ = 0;
};

}  // namespace ui
