#include "scene/digits/digit_task.hpp"

#include <algorithm>

#include "data/settings.hpp"

namespace scene {
namespace {

svm::Indices class_digits_of(const DigitSetup& setup, const data::Collection& collection) {
  if (setup.contest == Contest::all) return collection.digits();
  return {setup.contest == Contest::pair ? setup.negative : other_digits, setup.positive};
}

std::optional<std::size_t> class_of_digit(const svm::Indices& class_digits, std::size_t digit) {
  auto found = std::ranges::find(class_digits, digit);
  if (found == class_digits.end()) found = std::ranges::find(class_digits, other_digits);
  if (found == class_digits.end()) return std::nullopt;
  return found - class_digits.begin();
}

}  // namespace

const data::Image& DigitTask::image(std::size_t row) const {
  return row < specimens.size() ? collection->specimens[specimens[row]].image : drawings[row - specimens.size()];
}

std::optional<std::size_t> DigitTask::specimen(std::size_t row) const {
  return row < specimens.size() ? std::optional(specimens[row]) : std::nullopt;
}

svm::Points DigitTask::points(std::span<const std::size_t> chosen_specimens) const {
  std::vector<const data::Image*> images;
  for (const std::size_t k : chosen_specimens) images.push_back(&collection->specimens[k].image);
  return data::points_of(images);
}

text::Result<DigitTask> digit_task(const DigitSetup& setup, SharedCollection collection) {
  DigitTask task;
  task.collection = std::move(collection);
  task.class_digits = class_digits_of(setup, *task.collection);
  svm::Indices taken(data::digit_count);
  for (std::size_t k = 0; k < task.collection->specimens.size(); ++k) {
    const data::Specimen& specimen = task.collection->specimens[k];
    const auto label = class_of_digit(task.class_digits, specimen.digit);
    if (!label || (!specimen.test && taken[specimen.digit]++ >= setup.per_digit)) continue;
    (specimen.test ? task.test.specimens : task.specimens).push_back(k);
    (specimen.test ? task.test.labels : task.training.labels).push_back(*label);
  }
  for (const std::size_t digit : task.class_digits) {
    if (digit != other_digits && taken[digit] == 0) return text::failure("digits.none_of", digit);
  }
  for (const AddedDrawing& added : setup.added) {
    const auto label = class_of_digit(task.class_digits, added.digit);
    if (!label) continue;
    task.drawings.push_back(data::ink_drawing(added.drawing, task.collection->convention));
    task.training.labels.push_back(*label);
  }
  std::vector<const data::Image*> images(task.training.size());
  for (std::size_t row = 0; row < images.size(); ++row) images[row] = &task.image(row);
  task.training.x = data::points_of(images);

  task.settings.kernel = setup.kernel;
  task.settings.cost = setup.cost;
  // A single model shows its b and its objective, so it is solved until their digits are right.
  if (task.class_digits.size() == 2) task.settings.options.aim = 1e-8;
  return task;
}

}  // namespace scene
