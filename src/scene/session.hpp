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
  /// The batch of trials that each view has asked for. A view cancels its batch by letting go of it.
  std::array<std::weak_ptr<Batch>, view_names.size()> batches;

  const Scene& scene() const { return history.present(); }

  /// Replaces the scene. Undo brings the old one back.
  void open(Scene scene) {
    history.open(std::move(scene));
    ++arrivals;
  }

  /// Has the workers fill this batch in, whenever the present view is on show.
  void run(const std::shared_ptr<Batch>& batch) { batches[std::to_underlying(scene().viewing.view)] = batch; }

  std::shared_ptr<Batch> running_batch() const {
    const std::shared_ptr<Batch> batch = batches[std::to_underlying(scene().viewing.view)].lock();
    return batch && batch->running() ? batch : nullptr;
  }
};

}  // namespace scene
