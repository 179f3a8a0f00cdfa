#pragma once

#include "scene/digits/digit_task.hpp"

namespace scene {

/// A trained model, and how it did on the test images.
struct DigitModel {
  DigitTask task;
  svm::Status status = svm::Status::running;
  std::vector<svm::TrainedPair> pairs;
  svm::Classifier classifier;
  /// A class for each test image.
  svm::Indices predictions;
};

using SharedDigitModel = std::shared_ptr<const DigitModel>;

/// Keeps a model in step with the settings, a slice of work at a time.
class Recogniser {
 public:
  /// True while there is more to do. `collection` is null while there is none.
  bool work(const DigitSetup& setup, const SharedCollection& collection, svm::Work budget);

  /// The last model that was finished on this collection, or null.
  const SharedDigitModel& model() const { return finished_; }
  const std::optional<text::Message>& obstacle() const { return obstacle_; }
  /// From 0 to 1, while it works.
  std::optional<double> progress() const;
  bool is_testing() const { return next_ && next_->status != svm::Status::running; }

 private:
  void start();
  void train(svm::Work budget);
  void test();

  DigitSetup setup_;
  SharedCollection collection_;
  std::unique_ptr<DigitModel> next_;
  std::unique_ptr<svm::Training> training_;
  SharedDigitModel finished_;
  std::optional<text::Message> obstacle_;
};

}  // namespace scene
