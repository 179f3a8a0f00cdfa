// Turns the Digits view's settings into something to train and test on.
#pragma once

#include <memory>

#include "scene/digits/setup.hpp"
#include "svm/training.hpp"

namespace scene {

using SharedCollection = std::shared_ptr<const data::Collection>;

/// In place of a digit: the class of all the others.
constexpr std::size_t other_digits = data::digit_count;

/// Specimens of a collection, with their classes.
struct Specimens {
  svm::Indices specimens;
  svm::Indices labels;
};

struct DigitTask {
  SharedCollection collection;
  /// The digit of each class. Of two classes, the second is +1.
  svm::Indices class_digits;
  /// The training rows are these specimens, and then the drawings.
  svm::Indices specimens;
  std::vector<data::Image> drawings;
  svm::Samples training;
  Specimens test;
  svm::Settings settings;

  const data::Image& image(std::size_t row) const;
  /// Nothing for a drawing.
  std::optional<std::size_t> specimen(std::size_t row) const;
  svm::Points points(std::span<const std::size_t> chosen_specimens) const;
};

text::Result<DigitTask> digit_task(const DigitSetup& setup, SharedCollection collection);

}  // namespace scene
