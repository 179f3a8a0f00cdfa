#pragma once

#include "ui/digits/exhibit.hpp"
#include "ui/digits/pad.hpp"
#include "ui/digits/textbook_table.hpp"
#include "ui/view.hpp"

namespace ui {

/// Handwriting: the same solver, with a dimension for each pixel.
class DigitsView : public View {
 public:
  void stage(Frame& frame, Box box) override;
  void setup(Frame& frame) override;
  void details(Frame& frame) override;
  bool work(scene::Session& session, svm::Work budget) override;
  scene::SharedPair shown(const scene::Session&) const override { return nullptr; }
  const scene::Recogniser& recogniser() const { return recogniser_; }

 private:
  enum class Tab : std::uint8_t { line, support, mistakes, weights, table };

  /// Nothing while there is no model.
  std::optional<Exhibit> exhibit(const Frame& frame);
  void wide_stage(Frame& frame, Box box);
  void narrow_stage(Frame& frame, const Box& box);
  void drawing_pad(Frame& frame, const Box& box);
  void pad_buttons(Frame& frame, Box box);
  void tab_switch(const Box& box);
  /// On the next rows of a panel, of which `height` shows.
  void gallery(Frame& frame, const Exhibit& exhibit, float height);
  /// Says what the view is waiting for, in place of a model.
  void waiting(Frame& frame) const;

  scene::Recogniser recogniser_;
  Pad pad_;
  Thumbnails thumbnails_;
  TextbookTable table_;
  Tab tab_ = Tab::line;
  std::size_t digit_to_add_ = 0;

  /// The last reading, and what it was of.
  scene::Reading reading_;
  scene::SharedDigitModel read_by_;
  data::Image image_;
};

}  // namespace ui
