#include "scene/digits/setup.hpp"

#include <algorithm>

#include "data/settings.hpp"

namespace scene {

bool is_sound(const Digits& digits) {
  const DigitSetup& setup = digits.setup;
  const auto is_drawing = [](const data::Drawing& drawing) {
    return std::ranges::none_of(drawing, &data::Stroke::empty) && data::count_dots(drawing) <= data::most_dots;
  };
  const auto is_added = [&](const AddedDrawing& added) {
    return added.digit < data::digit_count && is_drawing(added.drawing);
  };
  svm::Settings settings;
  settings.kernel = setup.kernel;
  settings.cost = setup.cost;
  return setup.source <= DigitSource::own && setup.contest <= Contest::all && setup.positive != setup.negative &&
         std::max(setup.positive, setup.negative) < data::digit_count && setup.per_digit > 0 &&
         setup.kernel.kind <= svm::KernelKind::polynomial && data::check_settings(settings) &&
         setup.added.size() <= most_added_drawings && std::ranges::all_of(setup.added, is_added) &&
         is_drawing(digits.drawing);
}

void use_mnist(Digits& digits) {
  digits.setup = {.added = std::move(digits.setup.added)};
  digits.specimen.reset();
}

void use_own(Digits& digits, const data::Collection& collection) {
  use_mnist(digits);
  DigitSetup& setup = digits.setup;
  const svm::Indices counts = collection.training_counts();
  setup.source = DigitSource::own;
  setup.per_digit = std::ranges::max(counts);
  setup.kernel.gamma = gamma_of_k1(10);
  setup.cost = textbook_cost;
  if (counts[setup.positive] == 0 || counts[setup.negative] == 0) {
    setup.positive = collection.digits().front();
    setup.negative = collection.digits().back();
  }
}

}  // namespace scene
