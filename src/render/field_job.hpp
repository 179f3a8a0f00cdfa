#pragma once

#include <memory>
#include <optional>

#include "render/camera.hpp"

namespace render {

/// Keeps a field in step with a model and a camera: coarse at once if need be, and refined when there is time.
class FieldJob {
 public:
  /// A null model has no field. While `hurried`, it stays coarse. True while there is more to do.
  bool work(const std::shared_ptr<const svm::Model>& model, const Camera& camera, bool hurried, svm::Work budget);

  const std::shared_ptr<const svm::Field>& field() const { return finished_; }

 private:
  std::shared_ptr<const svm::Model> model_;
  Camera camera_;
  /// In pixels, of the field in progress or else of the finished one.
  double spacing_ = 0;
  bool refining_ = false;
  std::shared_ptr<svm::Field> running_;
  std::shared_ptr<const svm::Field> finished_;
};

}  // namespace render
