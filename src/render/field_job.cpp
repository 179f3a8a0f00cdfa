#include "render/field_job.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace render {
namespace {

/// The spacing at which cubic interpolation cannot be told from the function.
double fine_spacing(const svm::Model& model, const Camera& camera) {
  const svm::Kernel& kernel = model.space.kernel;
  if (kernel.kind == svm::KernelKind::linear) return 32;
  if (kernel.kind != svm::KernelKind::rbf) return 4;
  const double sigma = std::min(camera.pixels_per_unit(0), camera.pixels_per_unit(1)) / std::sqrt(2 * kernel.gamma);
  return std::clamp(sigma / 12, 1.0, 6.0);
}

/// Borders are drawn straight between nodes.
double fine_spacing(const svm::Classifier& /*classifier*/, const Camera& /*camera*/) { return 2; }

/// The spacing that fits in a fraction of a frame.
double quick_spacing(svm::Work per_node, const Camera& camera) {
  constexpr double allowance = 10e6;
  const double pixels = static_cast<double>(camera.area().width) * camera.area().height;
  return std::min(24.0, std::sqrt(pixels * static_cast<double>(per_node) / allowance));
}

}  // namespace

template <typename Model, typename Values>
bool GridJob<Model, Values>::work(const std::shared_ptr<const Model>& model, const Camera& camera, bool hurried,
                                  svm::Work budget) {
  if (!model) {
    *this = {};
    return false;
  }
  const double fine = fine_spacing(*model, camera);
  const auto outdated = [&] { return model != model_ || camera != camera_; };
  const auto too_coarse = [&] { return spacing_ > fine && !hurried; };
  // A first draft is always finished, or a steady stream of changes would never show one.
  if ((outdated() && (!running_ || refining_)) || (!running_ && too_coarse())) {
    refining_ = !outdated();
    spacing_ = refining_ ? fine : std::max(fine, quick_spacing(Values::work_per_node(*model), camera));
    model_ = model;
    camera_ = camera;
    running_ = std::make_shared<Values>(*model, camera.grid(spacing_));
  }
  if (running_ && running_->run(budget)) finished_ = std::exchange(running_, nullptr);
  return running_ || outdated() || too_coarse();
}

template class GridJob<svm::Model, svm::Field>;
template class GridJob<svm::Classifier, Regions>;

}  // namespace render
