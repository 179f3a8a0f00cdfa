#include "scene/parts.hpp"

#include <tuple>

namespace scene {
namespace {

bool differ_in(Parts set, const svm::Kernel& a, const svm::Kernel& b) {
  return (set.has(Part::kernel) && a.kind != b.kind) ||
         (set.has(Part::shape) && (a.gamma != b.gamma || a.degree != b.degree || a.coef0 != b.coef0));
}

bool differ_in(Parts set, const DigitSetup& a, const DigitSetup& b) {
  const auto images = [](const DigitSetup& setup) {
    return std::tie(setup.source, setup.contest, setup.positive, setup.negative, setup.per_digit, setup.added);
  };
  return differ_in(set, a.kernel, b.kernel) || (set.has(Part::cost) && a.cost != b.cost) ||
         (set.has(Part::points) && images(a) != images(b));
}

}  // namespace

bool differ_in(Parts set, const Scene& first, const Scene& second) {
  const Stepping& one = first.stepping;
  const Stepping& other = second.stepping;
  const auto other_points = [&] {
    return first.preparation != second.preparation || (first.data != second.data && *first.data != *second.data);
  };
  return (set.has(Part::points) && other_points()) || differ_in(set, first.kernel, second.kernel) ||
         (set.has(Part::cost) && first.cost != second.cost) ||
         differ_in(set, first.digits.setup, second.digits.setup) ||
         (set.has(Part::weights) &&
          (first.balanced != second.balanced || first.class_weights != second.class_weights)) ||
         (set.has(Part::stepping) && (one.rule != other.rule || one.by_hand != other.by_hand ||
                                      one.tolerance != other.tolerance || (other.finish && !one.finish))) ||
         (set.has(Part::views) &&
          (first.viewing.view != second.viewing.view || first.viewing.lens != second.viewing.lens));
}

}  // namespace scene
