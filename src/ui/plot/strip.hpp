#pragma once

#include "render/camera.hpp"
#include "scene/live_model.hpp"

namespace ui {

/// The picture of a model that does not live in a plane: each point lies at its f(x), in a lane for its class.
/// Its height within the lane means nothing, and only keeps the points apart.
class Strip {
 public:
  /// The lanes reach this far above and below 0.
  static constexpr double half_height = 1.25;

  /// Places the pair's points and, if `scores` is given, the test points of its classes.
  void lay_out(const scene::SharedPair& pair, const std::shared_ptr<const scene::Scores>& scores);

  /// Far out of sight for a row that is not on the strip.
  render::Place place_of(std::size_t row) const;
  static render::Place place_of(const svm::TrainedPair& pair, std::size_t k);
  /// The size of a box about the origin that holds the points and both margins.
  render::Place extent() const { return {2.2 * reach_, 2 * half_height}; }

  /// f on the strip, which is just the distance along it.
  static std::shared_ptr<const svm::Model> model();

 private:
  scene::SharedPair pair_;
  std::shared_ptr<const scene::Scores> scores_;
  std::vector<render::Place> places_;
  double reach_ = 2;
};

}  // namespace ui
