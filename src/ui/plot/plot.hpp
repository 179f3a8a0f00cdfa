#pragma once

#include <optional>
#include <string>

#include "render/field_job.hpp"
#include "svm/random.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/plot/frame.hpp"
#include "ui/plot/strip.hpp"

namespace ui {

enum class Tool : std::uint8_t { add, spray, erase, relabel, probe };

/// A row of the data, or a bare place in the user's units, or nothing. The plot, the α bars and the table share it.
struct Selection {
  std::optional<std::size_t> row = std::nullopt;
  std::optional<render::Place> place = std::nullopt;
};

/// The state of the plane that the views share: what it shows, and how clicks on it act.
struct Plot {
  /// In the solver's units.
  render::Camera camera;
  render::FieldJob field;
  /// The classifier whose regions are on show, if any.
  std::shared_ptr<const svm::Classifier> voting;
  render::RegionJob regions;
  /// What is plotted. Unless it is planar, the points lie on the strip.
  std::shared_ptr<const scene::Prepared> data;
  std::optional<scene::FeaturePair> features;
  Strip strip;
  Tool tool = Tool::add;
  /// The class that new points get.
  std::size_t brush = 1;
  Selection selection;
  bool legend_wanted = false;

  /// Takes up the scene's data. When only its scaling has changed, the points stay where they are on the screen.
  void follow(const scene::Scene& scene);
  void fit(const scene::Scene& scene);
  bool shows_most_of(const scene::Scene& scene);

  Box box() const;
  /// The legend would cover the very points that it explains, so it waits behind a button.
  bool is_cramped() const { return box().width() < 500 || box().height() < 300; }
  bool is_planar() const { return data->is_planar(); }
  /// The same view, in the user's units.
  render::Camera user_camera() const;
  /// A place in the solver's plane, or on the strip.
  ImVec2 to_screen(svm::Point place) const { return to_imgui(camera.to_screen(place)); }
  /// Where a pair's point is drawn, whatever its number of features.
  ImVec2 to_screen(const svm::TrainedPair& pair, std::size_t k) const;
  ImVec2 row_on_screen(std::size_t row) const;
  /// The row within reach of the pointer that is nearest to it.
  std::optional<std::size_t> point_at(ImVec2 at) const;
  /// The features of what is selected, in the user's units. Empty if nothing is.
  std::vector<double> selected_point() const;
  std::optional<ImVec2> selection_on_screen() const;

  /// Works on the field of that pair, which may be null, and on the regions. True while there is more to do.
  bool work(const scene::SharedPair& pair, svm::Work budget);
};

/// The function that the plot shades for a pair, kept alive by the pair.
std::shared_ptr<const svm::Model> model_of(const scene::SharedPair& pair);

/// A class's name for the eye: 1 and -1 become +1 and −1.
std::string class_name(const data::Dataset& data, std::size_t label);
/// The same, after its shape.
std::string class_title(const data::Dataset& data, std::size_t label);
std::string feature_title(const data::Dataset& data, std::size_t feature);
/// "(1, 2)", cut short if there are many.
std::string tuple_text(svm::Point values, std::string (*format)(double));
std::string place_name(svm::Point place);

}  // namespace ui
