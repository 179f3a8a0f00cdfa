#pragma once

#include <utility>

#include "scene/digits/library.hpp"
#include "scene/history.hpp"
#include "scene/live_model.hpp"
#include "scene/tuning/batch.hpp"

namespace scene {

/// One visit's state: the scenes, and the solution that follows the present one.
struct Session {
  History history{opening_scene()};
  LiveModel model;
  DigitLibrary digit_library;
  /// Counts the scenes that came from outside, which the plot must be fitted to.
  std::size_t arrivals = 0;
  /// The user's own scenes, while a lesson or an exercise has borrowed the page.
  std::optional<History> set_aside;
  Parts hidden;
  /// For an exercise: whether the plot numbers its points, and which it rings as chosen.
  bool numbered = false;
  svm::Indices marked;
  /// The batch of trials that each view has asked for. A view cancels its batch by letting go of it.
  std::array<std::weak_ptr<Batch>, view_names.size()> batches;

  const Scene& scene() const { return history.present(); }

  /// Replaces the scene, unless a task has locked a part that differs. Undo brings the old one back.
  text::Result<void> open(Scene next) {
    if (differ_in(history.locked(), scene(), next)) return text::failure("import.locked");
    history.open(std::move(next));
    ++arrivals;
    return {};
  }

  /// Shows a scene with a history of its own, until `give_back`.
  void borrow(Scene scene, const Restrictions& restrictions) {
    if (!set_aside) set_aside = history;
    start_over(History(std::move(scene), restrictions.locked), restrictions.hidden);
  }

  void give_back() {
    if (std::optional<History> own = std::exchange(set_aside, std::nullopt)) start_over(*std::move(own), {});
  }

  /// Has the workers fill this batch in, whenever the present view is on show.
  void run(const std::shared_ptr<Batch>& batch) { batches[std::to_underlying(scene().viewing.view)] = batch; }

  std::shared_ptr<Batch> running_batch() const {
    const std::shared_ptr<Batch> batch = batches[std::to_underlying(scene().viewing.view)].lock();
    return batch && batch->running() ? batch : nullptr;
  }

 private:
  void start_over(History scenes, Parts unseen) {
    history = std::move(scenes);
    // The last solution would flash up over the new points.
    model = {};
    hidden = unseen;
    numbered = false;
    marked.clear();
    ++arrivals;
  }
};

}  // namespace scene
