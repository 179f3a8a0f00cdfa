#include "scene/digits/recogniser.hpp"

#include <algorithm>

#include "data/settings.hpp"

namespace scene {

bool Recogniser::work(const DigitSetup& setup, const SharedCollection& collection, svm::Work budget) {
  if (collection != collection_ || setup != setup_) {
    if (collection != collection_) finished_.reset();
    setup_ = setup;
    collection_ = collection;
    start();
  } else if (is_testing()) {
    test();
  } else if (next_) {
    train(budget);
  }
  return next_ != nullptr;
}

void Recogniser::start() {
  next_.reset();
  training_.reset();
  obstacle_.reset();
  if (!collection_) return;
  if (auto task = digit_task(setup_, collection_)) {
    next_ = std::make_unique<DigitModel>();
    next_->task = std::move(*task);
  } else {
    obstacle_ = task.error();
    finished_.reset();
  }
}

void Recogniser::train(svm::Work budget) {
  const DigitTask& task = next_->task;
  if (training_) {
    next_->status = training_->run(budget);
  } else if (const auto trainable = data::check_trainable(task.training, task.settings)) {
    training_ = std::make_unique<svm::Training>(task.training, task.settings);
  } else {
    obstacle_ = trainable.error();
    finished_.reset();
    next_.reset();
  }
  if (!is_testing()) return;
  next_->pairs = training_->pairs();
  next_->classifier = training_->classifier();
  training_.reset();
}

void Recogniser::test() {
  // Each slice lays the support vectors out anew, so it must be long enough to repay that.
  constexpr std::size_t slice = 24;
  svm::Indices& predictions = next_->predictions;
  const std::span left = std::span(next_->task.test.specimens).subspan(predictions.size());
  const svm::Points points = next_->task.points(left.first(std::min(slice, left.size())));
  for (const std::size_t label : next_->classifier.predict(points)) predictions.push_back(label);
  if (left.size() <= slice) finished_ = std::move(next_);
}

std::optional<double> Recogniser::progress() const {
  constexpr double training_share = 0.75;
  if (!next_) return std::nullopt;
  if (!is_testing()) return training_ ? training_share * training_->progress() : 0;
  const auto tested = static_cast<double>(next_->predictions.size());
  return training_share + ((1 - training_share) * tested / static_cast<double>(next_->task.test.labels.size() + 1));
}

}  // namespace scene
