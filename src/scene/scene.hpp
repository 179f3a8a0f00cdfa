// Everything that the user has set up, as one value. Links, files and undo all work on copies of it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "data/examples.hpp"
#include "scene/digits/setup.hpp"
#include "scene/preparation.hpp"
#include "scene/tuning/tuning.hpp"
#include "svm/training.hpp"

namespace scene {

// Links store these enumerations by number, so new members go at the end.

enum class View : std::uint8_t { play, step, tune, digits };
constexpr std::array<std::string_view, 4> view_names{"play", "step", "tune", "digits"};

/// The parts of the Step view.
enum class Lens : std::uint8_t { steps, race, own_line, lift };
constexpr std::array<std::string_view, 4> lens_names{"steps", "race", "own_line", "lift"};

/// The parts of one SMO step, in order.
enum class Phase : std::uint8_t { choose, bound, solve, clip, update };

struct PickedPair {
  std::size_t i = 0;
  std::size_t j = 0;

  bool operator==(const PickedPair&) const = default;
};

/// How the Step view runs SMO.
struct Stepping {
  svm::Rule rule = svm::Rule::second_order;
  /// The student picks each pair, in place of the rule.
  bool by_hand = false;
  std::uint64_t seed = 0;
  double tolerance = 1e-3;
  std::vector<PickedPair> picks;
  /// Where the rule or the picks end, second-order steps finish the job.
  bool finish = false;

  bool operator==(const Stepping&) const = default;
};

/// A line w·x + b = 0 of the student's own: through two places, with ‖w‖ = scale.
struct OwnLine {
  std::array<double, 4> ends{};
  double scale = 1;

  bool operator==(const OwnLine&) const = default;
};

/// What is being looked at. Links keep it, but undo passes over it.
struct Viewing {
  View view = View::play;
  Lens lens = Lens::steps;
  /// Steps taken so far, and how much of the next one is shown.
  std::size_t step = 0;
  Phase phase = Phase::choose;
  bool slack = false;
  bool alpha_labels = true;
  bool table = false;
  /// With several classes: the outcome of the vote, in place of the open pair's f.
  bool regions = true;
  Tuning tuning;

  bool operator==(const Viewing&) const = default;
};

/// Links leave out each field that has its default, so no default here may ever change.
struct Scene {
  /// Shared between copies, and compared by identity.
  std::shared_ptr<const data::Dataset> data;
  /// What made the data, for as long as no point has been touched.
  std::optional<data::Recipe> recipe;
  /// `prepared(scene)` gives the training and test sets that follow from it.
  Preparation preparation;
  /// The two classes whose problem the views show.
  svm::ClassPair open_pair;
  svm::Kernel kernel{.kind = svm::KernelKind::rbf, .gamma = 0.5, .degree = 2, .coef0 = 1};
  double cost = 5;
  /// Weights that give each class the same total, in place of `class_weights`.
  bool balanced = false;
  std::vector<double> class_weights;
  Stepping stepping;
  std::optional<OwnLine> own_line;
  Digits digits;
  Viewing viewing;

  bool operator==(const Scene&) const = default;
};

/// What a first visit opens on.
Scene opening_scene();

/// Whether a scene from outside keeps all the rules that the page relies on.
text::Result<void> check_scene(const Scene& scene);

}  // namespace scene
