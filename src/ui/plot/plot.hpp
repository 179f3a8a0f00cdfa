#pragma once

#include <optional>
#include <string>

#include "render/field_job.hpp"
#include "svm/random.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/plot/frame.hpp"

namespace ui {

enum class Tool : std::uint8_t { add, spray, erase, relabel, probe };

/// A point of the data, or a bare place, or nothing. The plot, the α bars and the table share it.
struct Selection {
  std::optional<std::size_t> row = std::nullopt;
  std::optional<render::Place> place = std::nullopt;
};

/// The state of the plane that the views share: what it shows, and how clicks on it act.
struct Plot {
  render::Camera camera;
  render::FieldJob field;
  Tool tool = Tool::add;
  /// The class that new points get.
  std::size_t brush = 1;
  Selection selection;

  Box box() const;
  ImVec2 to_screen(svm::Point place) const { return to_imgui(camera.to_screen(place)); }
  void fit(const scene::Scene& scene);
  bool shows_most_of(const scene::Scene& scene) const;
  /// The point within reach of the pointer that is nearest to it.
  std::optional<std::size_t> point_at(const scene::Scene& scene, ImVec2 at) const;
  std::optional<render::Place> selected_place(const scene::Scene& scene) const;
  /// Works on the field of that pair, which may be null. True while there is more to do.
  bool work(const scene::SharedPair& pair, svm::Work budget);
};

/// The pair's model, kept alive by the pair.
std::shared_ptr<const svm::Model> model_of(const scene::SharedPair& pair);

/// A class's name for the eye: 1 and -1 become +1 and −1.
std::string class_name(const data::Dataset& data, std::size_t label);
std::string place_name(svm::Point place);

}  // namespace ui
