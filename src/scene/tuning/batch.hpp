#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/evaluation.hpp"

namespace scene {

/// Many settings to try on the same data. It computes nothing itself: workers take trials, and results fill in.
class Batch {
 public:
  /// A trial that the solver refuses has the reason, ready to show.
  using Outcome = std::expected<data::Evaluation, std::string>;

  /// `test` may be empty. Trials are handed out in this order.
  Batch(svm::Samples training, svm::Samples test, std::vector<data::Trial> trials);

  const svm::Samples& training() const { return training_; }
  const svm::Samples& test() const { return test_; }
  const std::vector<data::Trial>& trials() const { return trials_; }

  /// Nothing until it has come in.
  const std::optional<Outcome>& outcome(std::size_t k) const { return outcomes_[k]; }
  /// Null until it has come in, and if it was refused.
  const data::Evaluation* evaluation(std::size_t k) const;
  std::size_t finished() const;
  bool complete() const { return finished() == trials_.size(); }
  bool running() const { return !stopped_ && !complete(); }

  /// The converged trial with the least cross-validation error so far, and of equals the simplest model.
  /// The test set has no say, or its error would no longer be a fair estimate.
  std::optional<std::size_t> best() const;

  /// Keeps the results so far. `cause` is for when the user did not ask for it.
  void stop(std::string cause = {});
  void resume();
  const std::string& cause_of_stop() const { return cause_; }

  /// The next trial that nobody is working on.
  std::optional<std::size_t> take();
  void deliver(std::size_t k, Outcome outcome) { outcomes_[k] = std::move(outcome); }
  /// Offers again what was taken and never delivered.
  void recall() { next_ = 0; }

 private:
  svm::Samples training_;
  svm::Samples test_;
  std::vector<data::Trial> trials_;
  std::vector<std::optional<Outcome>> outcomes_;
  std::size_t next_ = 0;
  bool stopped_ = false;
  std::string cause_;
};

}  // namespace scene
