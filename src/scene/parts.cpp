#include "scene/parts.hpp"

namespace scene {

bool differ_in(Parts set, const Scene& first, const Scene& second) {
  const svm::Kernel& a = first.kernel;
  const svm::Kernel& b = second.kernel;
  const Stepping& one = first.stepping;
  const Stepping& other = second.stepping;
  const auto other_points = [&] {
    return first.preparation != second.preparation || (first.data != second.data && *first.data != *second.data);
  };
  return (set.has(Part::points) && other_points()) || (set.has(Part::kernel) && a.kind != b.kind) ||
         (set.has(Part::cost) && first.cost != second.cost) ||
         (set.has(Part::shape) && (a.gamma != b.gamma || a.degree != b.degree || a.coef0 != b.coef0)) ||
         (set.has(Part::weights) &&
          (first.balanced != second.balanced || first.class_weights != second.class_weights)) ||
         (set.has(Part::stepping) && (one.rule != other.rule || one.by_hand != other.by_hand ||
                                      one.tolerance != other.tolerance || one.finish != other.finish)) ||
         (set.has(Part::views) &&
          (first.viewing.view != second.viewing.view || first.viewing.lens != second.viewing.lens));
}

}  // namespace scene
