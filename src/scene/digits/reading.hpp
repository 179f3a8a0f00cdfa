// What a model makes of one image, and why.
#pragma once

#include "scene/digits/recogniser.hpp"
#include "scene/figures.hpp"

namespace scene {

struct Reading {
  std::size_t winner = 0;
  /// For each class, the pairs that it won.
  svm::Indices votes;
  /// Of the model's pairs, the one that the winner came closest to losing.
  std::size_t pair = 0;
  /// That pair's f, and its terms, the largest first.
  double decision = 0;
  std::vector<Term> terms;
};

Reading read_image(const DigitModel& model, const data::Image& image);

/// The one after this, going round, or the first if this is not among them.
std::optional<std::size_t> next_after(const svm::Indices& specimens, std::optional<std::size_t> specimen);
/// The same among the test images, with the classes taking turns.
std::optional<std::size_t> next_test_image(const DigitTask& task, std::optional<std::size_t> specimen);

}  // namespace scene
