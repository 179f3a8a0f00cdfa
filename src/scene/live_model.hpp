#pragma once

#include <memory>
#include <optional>

#include "scene/scores.hpp"
#include "scene/task.hpp"

namespace scene {

using SharedPair = std::shared_ptr<const svm::TrainedPair>;

/// Keeps a solution in step with a scene, a slice of work at a time.
///
/// During a drag, each solve starts from the last. When the drag ends, it solves once more from α = 0, so that what is
/// shown depends on the scene alone: whoever opens its link sees the same digits.
class LiveModel {
 public:
  /// True while there is more to do.
  bool work(const Scene& scene, Care care, svm::Work budget);
  /// If nothing better is at hand, takes the running solver's state as the one to show.
  void show_progress();

  /// The open pair, or the first if one of its classes is empty. It may lag behind the scene. Null if there is nothing.
  const SharedPair& pair() const { return shown_; }
  /// What `pair` is part of. Null while `pair` is the state of a running solver.
  const std::shared_ptr<const Trained>& trained() const { return trained_; }
  /// Its errors, which come a little after it. Until then, those of the model before, or null.
  const std::shared_ptr<const Scores>& scores() const { return scores_; }
  /// Whether the pair belongs to this scene.
  bool is_for(const Scene& scene) const {
    return same_task(scene, shown_scene_) && scene.open_pair == shown_scene_.open_pair;
  }
  /// Why the scene cannot be solved, if so.
  const std::optional<text::Message>& obstacle() const { return obstacle_; }
  /// From 0 to 1, while solving.
  std::optional<double> progress() const;

 private:
  void start(const Scene& scene, Care care);
  void finish();
  void forget();
  bool score(svm::Work budget);
  void open(svm::ClassPair classes);
  svm::TrainedPair with_scene_rows(svm::TrainedPair pair) const;

  Scene solving_;
  std::shared_ptr<const Prepared> solving_data_;
  Care care_ = Care::full;
  std::optional<svm::Training> training_;
  svm::Work spent_ = 0;
  Scene shown_scene_;
  std::shared_ptr<const Trained> trained_;
  SharedPair shown_;
  std::optional<Scoring> scoring_;
  std::shared_ptr<const Scores> scores_;
  std::optional<text::Message> obstacle_;
};

}  // namespace scene
