#pragma once

#include "scene/digits/reading.hpp"
#include "text/message.hpp"
#include "ui/digits/pictures.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/widgets.hpp"

namespace ui {

/// What the parts of the Digits view show in one pass.
struct Exhibit {
  const scene::DigitModel& model;
  /// With more than two classes, the pair that is being explained.
  const svm::TrainedPair& pair;
  /// What is on the pad as the model sees it, and its reading. Null while the pad is empty.
  const data::Image* image;
  const scene::Reading* reading;
  Thumbnails& thumbnails;

  const scene::DigitTask& task() const { return model.task; }
  bool has_many_classes() const { return model.pairs.size() > 1; }

  std::string name(std::size_t label) const {
    const std::size_t digit = task().class_digits[label];
    return digit == scene::other_digits ? text::tr("digits.not", task().class_digits.back()) : std::to_string(digit);
  }
  /// Of the class on that side of the pair's boundary.
  std::string side_name(bool positive) const { return name(positive ? pair.classes.positive : pair.classes.negative); }
};

/// As in the plane.
inline ImU32 side_colour(bool positive) { return theme().class_colour(positive ? 1 : 0); }

/// The one thing to do next, on a row of its own.
inline bool lone_button(const std::string& key) {
  return button(next_row(theme().target).cut_left(button_width(key)), key, {.primary = true});
}

/// Puts an image of the collection on the pad.
inline void show_specimen(scene::Digits& digits, std::optional<std::size_t> specimen) {
  if (!specimen) return;
  digits.specimen = specimen;
  digits.drawing.clear();
}

}  // namespace ui
