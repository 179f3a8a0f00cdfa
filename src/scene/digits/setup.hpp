// The Digits view's part of the scene.
#pragma once

#include <optional>

#include "data/digits/drawing.hpp"

namespace scene {

// Links store these enumerations by number.

/// `own` is a dropped file, which a link does not hold.
enum class DigitSource : std::uint8_t { mnist, own };
/// Two digits, one against the rest, or all of them.
enum class Contest : std::uint8_t { pair, rest, all };

/// A drawing in the training set.
struct AddedDrawing {
  std::size_t digit = 0;
  data::Drawing drawing;

  bool operator==(const AddedDrawing&) const = default;
};

constexpr std::size_t most_added_drawings = 100;

/// All that the model depends on. Links leave out each field that has its default, so no default may ever change.
struct DigitSetup {
  DigitSource source = DigitSource::mnist;
  Contest contest = Contest::pair;
  /// The digit that plays +1, and in a pair the one that plays −1.
  std::size_t positive = 1;
  std::size_t negative = 9;
  /// The most training images of each digit.
  std::size_t per_digit = 300;
  svm::Kernel kernel{.kind = svm::KernelKind::rbf, .gamma = 0.025, .degree = 3, .coef0 = 1};
  double cost = 5;
  std::vector<AddedDrawing> added;

  bool operator==(const DigitSetup&) const = default;
};

struct Digits {
  DigitSetup setup;
  data::Drawing drawing;
  /// An image of the collection that is on the pad, in place of the drawing.
  std::optional<std::size_t> specimen;

  bool operator==(const Digits&) const = default;
};

/// Whether settings from outside keep the rules that the view relies on.
bool is_sound(const Digits& digits);

/// Changes to MNIST with its usual settings, or to one's own collection with the textbook's. Drawings are kept.
void use_mnist(Digits& digits);
void use_own(Digits& digits, const data::Collection& collection);

/// The textbook's RBF kernel is exp(−‖x − z‖²/k1²).
constexpr double gamma_of_k1(double k1) { return 1 / (k1 * k1); }
constexpr double textbook_cost = 200;

}  // namespace scene
