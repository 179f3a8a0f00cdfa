#pragma once

#include <memory>

#include "render/camera.hpp"
#include "render/regions.hpp"

namespace render {

/// Keeps values on a grid in step with a model and a camera: coarse at once if need be, and refined when there is time.
template <typename Model, typename Values>
class GridJob {
 public:
  /// A null model has no values. While `hurried`, they stay coarse. True while there is more to do.
  bool work(const std::shared_ptr<const Model>& model, const Camera& camera, bool hurried, svm::Work budget);

  const std::shared_ptr<const Values>& field() const { return finished_; }

 private:
  std::shared_ptr<const Model> model_;
  Camera camera_;
  /// In pixels, of the grid in progress or else of the finished one.
  double spacing_ = 0;
  bool refining_ = false;
  std::shared_ptr<Values> running_;
  std::shared_ptr<const Values> finished_;
};

using FieldJob = GridJob<svm::Model, svm::Field>;
using RegionJob = GridJob<svm::Classifier, Regions>;

}  // namespace render
