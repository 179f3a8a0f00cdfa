#include "scene/task.hpp"

namespace scene {
namespace {

/// Up to these sizes, the solver goes on until rounding stops it, so that every digit on the page is right.
constexpr std::size_t exact_previews_up_to = 500;
constexpr std::size_t exact_up_to = 2000;

}  // namespace

Task task_of(const Scene& scene, Care care) {
  const auto data = prepared(scene);
  Task task{.samples = data->scaled.subset(data->training_rows), .settings = {}};
  task.settings.kernel = scene.kernel;
  task.settings.cost = scene.cost;
  task.settings.class_weights = scene.balanced ? svm::balanced_weights(task.samples) : scene.class_weights;
  if (task.samples.size() <= (care == Care::preview ? exact_previews_up_to : exact_up_to)) {
    task.settings.options.tolerance = 1e-4;
    task.settings.options.aim = 1e-13;
  }
  return task;
}

bool same_task(const Scene& first, const Scene& second) {
  return first.data == second.data && first.preparation == second.preparation && first.kernel == second.kernel &&
         first.cost == second.cost && first.balanced == second.balanced && first.class_weights == second.class_weights;
}

}  // namespace scene
