#include "ui/digits/digits_view.hpp"

#include <algorithm>
#include <cmath>

#include "ui/digits/digit_panels.hpp"
#include "ui/digits/galleries.hpp"
#include "ui/digits/reading_card.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"

namespace ui {
namespace {

using text::tr;
using Download = scene::DigitLibrary::Download;

constexpr float least_wide_stage = 640;

/// Null if the pad shows none. A link may name one that the collection lacks.
const data::Image* specimen_on_pad(const scene::Digits& digits, const scene::SharedCollection& collection) {
  if (!collection || !digits.specimen || *digits.specimen >= collection->specimens.size()) return nullptr;
  return &collection->specimens[*digits.specimen].image;
}

std::string invitation(const scene::DigitSetup& setup) {
  if (setup.contest != scene::Contest::pair) return tr("digits.draw_any");
  return tr("digits.draw_either", setup.positive, setup.negative);
}

}  // namespace

bool DigitsView::work(scene::Session& session, svm::Work budget) {
  const scene::DigitSetup& setup = session.scene().digits.setup;
  return recogniser_.work(setup, session.digit_library.collection(setup.source), budget);
}

std::optional<Exhibit> DigitsView::exhibit(const Frame& frame) {
  const scene::SharedDigitModel& model = recogniser_.model();
  if (!model) return std::nullopt;
  const scene::Digits& digits = frame.scene.digits;
  const data::Image* specimen = specimen_on_pad(digits, model->task.collection);
  if (!specimen && digits.drawing.empty()) {
    const svm::Indices& digit_of = model->task.class_digits;
    const auto chosen = std::ranges::find_if(model->pairs, [&](const svm::TrainedPair& pair) {
      return std::minmax(digit_of[pair.classes.negative], digit_of[pair.classes.positive]) ==
             std::minmax(digits.setup.negative, digits.setup.positive);
    });
    return Exhibit{*model, chosen == model->pairs.end() ? model->pairs.front() : *chosen, nullptr, nullptr,
                   thumbnails_};
  }
  data::Image image = specimen ? *specimen : data::ink_drawing(digits.drawing, model->task.collection->convention);
  if (model != read_by_ || image != image_) {
    read_by_ = model;
    image_ = std::move(image);
    reading_ = scene::read_image(*model, image_);
  }
  return Exhibit{*model, model->pairs[reading_.pair], &image_, &reading_, thumbnails_};
}

void DigitsView::stage(Frame& frame, Box box) {
  scene::DigitLibrary& library = frame.session.digit_library;
  if (frame.scene.digits.setup.source == scene::DigitSource::mnist && !library.mnist) {
    if (library.download == Download::not_asked) {
      library.download = Download::asked;
      controls().request("mnist");
    }
    // The page has not settled until they are here.
    frame.animating |= library.download == Download::asked;
  }
  box.width() >= least_wide_stage ? wide_stage(frame, box) : narrow_stage(frame, box);
}

void DigitsView::wide_stage(Frame& frame, Box box) {
  constexpr float pad_side = 288;
  Box top = box.cut_top(pad_side + theme().target + gap + (2 * padding)).inset(padding);
  Box left = top.cut_left(pad_side, 24);
  drawing_pad(frame, left.cut_top(pad_side, gap));
  pad_buttons(frame, left);
  const std::optional<Exhibit> shown = exhibit(frame);
  if (!shown) {
    const Panel panel("waiting", top, {0, 0});
    waiting(frame);
    return;
  }
  draw_pulls(*shown, top.cut_bottom(pulls_height, gap));
  draw_answer(*shown, top);
  tab_switch(box.cut_top(theme().target).inset(padding, 0));
  const Panel panel(std::to_string(std::to_underlying(tab_)).c_str(), box, {padding, gap});
  gallery(frame, *shown, box.height() - (2 * gap));
}

void DigitsView::narrow_stage(Frame& frame, const Box& box) {
  const Panel panel("digits", box);
  const float pad_side = std::floor(std::min(0.52F * row_width(), 240.0F));
  Box top = next_row(pad_side);
  drawing_pad(frame, top.cut_left(pad_side, 12));
  pad_buttons(frame, next_row(theme().target));
  const std::optional<Exhibit> shown = exhibit(frame);
  if (!shown) {
    waiting(frame);
    return;
  }
  draw_answer(*shown, top);
  draw_pulls(*shown, next_row(pulls_height));
  tab_switch(next_row(theme().target));
  gallery(frame, *shown, 280);
}

void DigitsView::drawing_pad(Frame& frame, const Box& box) {
  scene::Digits& digits = frame.scene.digits;
  pad_.operate(box, digits);
  pad_.draw(box, digits.drawing, specimen_on_pad(digits, frame.session.digit_library.collection(digits.setup.source)),
            invitation(digits.setup));
}

void DigitsView::pad_buttons(Frame& frame, Box box) {
  scene::Digits& digits = frame.scene.digits;
  const scene::SharedDigitModel& model = recogniser_.model();
  undo_buttons(frame.session.history, box);
  if (button(box.cut_left(button_width("digits.clear"), 6), "digits.clear",
             {.enabled = !digits.drawing.empty() || digits.specimen})) {
    digits.drawing.clear();
    digits.specimen.reset();
  }
  if (button(box, "digits.test_image", {.enabled = model && !model->predictions.empty()})) {
    show_specimen(digits, scene::next_test_image(model->task, digits.specimen));
  }
}

void DigitsView::tab_switch(const Box& box) {
  constexpr std::array<std::string_view, 5> tabs{"line", "support", "mistakes", "weights", "table"};
  std::vector<Option> options = options_from("digits.tab", tabs);
  if (box.width() < 520) {
    for (Option& option : options) option.label = tr(option.id + "_short");
  }
  std::size_t chosen = std::to_underlying(tab_);
  if (segmented(box, options, chosen)) table_.abandon();
  tab_ = static_cast<Tab>(chosen);
}

void DigitsView::gallery(Frame& frame, const Exhibit& exhibit, float height) {
  scene::Digits& digits = frame.scene.digits;
  if (tab_ == Tab::line) number_line(exhibit, digits, height);
  if (tab_ == Tab::support) support_gallery(exhibit, digits);
  if (tab_ == Tab::mistakes) mistake_gallery(exhibit, digits);
  if (tab_ == Tab::weights) weight_picture(exhibit, digits);
  if (tab_ == Tab::table) table_.draw(frame.session, exhibit.task(), digits.setup);
}

void DigitsView::waiting(Frame& frame) const {
  scene::DigitLibrary& library = frame.session.digit_library;
  const scene::DigitSource source = frame.scene.digits.setup.source;
  if (const auto& obstacle = recogniser_.obstacle()) {
    verdict("digits.waiting", text::render(*obstacle), Tone::warning);
  } else if (library.collection(source)) {
    verdict("digits.waiting", tr("digits.training"), Tone::plain, recogniser_.progress().value_or(0));
  } else if (source == scene::DigitSource::own) {
    verdict("digits.waiting", tr("digits.drop"), Tone::plain);
    if (lone_button("digits.open")) controls().request("open-digits");
  } else if (library.download == Download::failed) {
    verdict("digits.waiting", tr("digits.download_failed"), Tone::warning);
    if (lone_button("digits.retry")) library.download = Download::not_asked;
  } else {
    verdict("digits.waiting", tr("digits.downloading"), Tone::plain);
  }
}

void DigitsView::setup(Frame& frame) {
  scene::Digits& digits = frame.scene.digits;
  if (const Section section(Part::examples); section) images_section(digits, frame.session.digit_library);
  digit_kernel_section(digits.setup);
  if (const std::optional<Exhibit> shown = exhibit(frame); shown && allows(Part::points))
    teaching_section(digits, *shown, digit_to_add_);
  if (digits.setup.source != scene::DigitSource::mnist) return;
  next_row(0);
  paragraph("digits.credit", tr("digits.credit"), Font::tiny);
}

void DigitsView::details(Frame& frame) {
  if (!shows(Part::figures)) return;
  heading("digits.model");
  const std::optional<Exhibit> shown = exhibit(frame);
  training_status(recogniser_);
  if (!shown) return;
  score_section(*shown);
  digit_confusion_section(*shown);
}

}  // namespace ui
