#include <algorithm>
#include <cmath>

#include "data/settings.hpp"
#include "text/numbers.hpp"
#include "ui/digits/digit_panels.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/kit/widgets.hpp"

namespace ui {
namespace {

using text::tr;

bool digit_menu(const Box& box, const std::string& key, const svm::Indices& offered, std::size_t& digit) {
  std::vector<Option> options;
  for (const std::size_t each : offered) options.push_back({.id = {}, .label = std::to_string(each)});
  auto chosen = static_cast<std::size_t>(std::ranges::find(offered, digit) - offered.begin());
  if (!menu(box, key, options, chosen)) return false;
  digit = offered[chosen];
  return true;
}

/// Picking the other side's digit swaps the two.
void side_menu(Box box, bool positive, const svm::Indices& offered, scene::DigitSetup& setup) {
  std::size_t& digit = positive ? setup.positive : setup.negative;
  std::size_t& other = positive ? setup.negative : setup.positive;
  draw_text(box.cut_left(42), std::string(class_glyph(positive ? 1 : 0)) + (positive ? " +1" : " −1"), Font::strong,
            side_colour(positive));
  const std::size_t before = digit;
  if (!positive && setup.contest == scene::Contest::rest) {
    draw_text(box, tr("digits.the_rest"), Font::body, theme().ink);
  } else if (digit_menu(box, positive ? "digits.positive" : "digits.negative", offered, digit) && digit == other) {
    other = before;
  }
}

}  // namespace

void images_section(scene::Digits& digits, const scene::DigitLibrary& library) {
  constexpr std::array<std::string_view, 2> sources{"mnist", "own"};
  constexpr std::array<std::string_view, 3> contests{"pair", "rest", "all"};
  scene::DigitSetup& setup = digits.setup;
  heading("digits.images");
  scene::DigitSource source = setup.source;
  if (segmented(next_row(theme().target, 4), "digits.source", sources, source)) {
    if (source == scene::DigitSource::mnist) {
      scene::use_mnist(digits);
    } else if (library.own) {
      scene::use_own(digits, *library.own);
    } else {
      setup.source = source;
    }
  }
  const scene::SharedCollection& collection = library.collection(setup.source);
  if (!collection) return;
  segmented(next_row(theme().target, 6), "digits.contest", contests, setup.contest);
  if (setup.contest != scene::Contest::all) {
    const Box row = next_row(theme().target);
    for (const bool positive : {true, false})
      side_menu(row.column(positive ? 0 : 1, 2, 14), positive, collection->digits(), setup);
  }
  const auto most = static_cast<double>(std::ranges::max(collection->training_counts()));
  slider("digits.per_digit", setup.per_digit, {.low = 1, .high = std::max(most, 2.0), .logarithmic = true, .step = 1});
}

void digit_kernel_section(scene::DigitSetup& setup) {
  using enum svm::KernelKind;
  svm::Kernel& kernel = setup.kernel;
  if (!shows_any(scene::model_parts)) return;
  heading("setup.kernel");
  if (const Section section(Part::kernel); section)
    segmented(next_row(theme().target, 6), "kernel", std::span(data::kernel_names).first(3), kernel.kind);
  if (const Section section(Part::cost); section)
    slider("setup.cost", setup.cost, {.low = 1e-3, .high = 1000, .logarithmic = true, .least = 1e-9, .most = 1e6});
  const Section section(Part::shape);
  if (kernel.kind == linear || !section) return;
  slider(kernel.kind == rbf ? "setup.gamma" : "setup.scale", kernel.gamma,
         {.low = 1e-4, .high = 1, .logarithmic = true, .least = 1e-9, .most = 1e6},
         kernel.kind == rbf && setup.source != scene::DigitSource::mnist
             ? tr("digits.k1", text::brief(1 / std::sqrt(kernel.gamma), 3))
             : "");
  if (kernel.kind == polynomial) slider("setup.degree", kernel.degree, {.low = 1, .high = 8, .step = 1});
}

void teaching_section(scene::Digits& digits, const Exhibit& exhibit, std::size_t& digit) {
  std::vector<scene::AddedDrawing>& added = digits.setup.added;
  svm::Indices offered = exhibit.task().class_digits;
  if (offered.front() == scene::other_digits) offered = svm::all_indices(data::digit_count);
  std::ranges::sort(offered);
  if (!std::ranges::contains(offered, digit)) digit = offered.front();

  heading("digits.teach");
  Box row = next_row(theme().target, 6);
  digit_menu(row.cut_right(60, 6), "digits.add_digit", offered, digit);
  const scene::AddedDrawing candidate{.digit = digit, .drawing = digits.drawing};
  if (button(row, "digits.add", {.enabled = !digits.drawing.empty() && !std::ranges::contains(added, candidate)})) {
    std::erase_if(added, [&](const scene::AddedDrawing& earlier) { return earlier.drawing == digits.drawing; });
    if (added.size() < scene::most_added_drawings) {
      added.push_back(candidate);
    } else {
      controls().request("notice", tr("digits.too_many", scene::most_added_drawings));
    }
  }
  if (added.empty()) return;

  constexpr std::size_t per_row = 7;
  const std::vector<data::Image>& images = exhibit.task().drawings;
  for (std::size_t k = 0; k < images.size(); ++k) {
    if (k % per_row == 0) row = next_row(30, 4);
    exhibit.thumbnails.draw(row.column(k % per_row, per_row, 4).cut_left(30), images[k], theme().accent);
  }
  row = next_row(theme().target);
  const bool forget = button(row.cut_right(button_width("digits.forget"), gap), "digits.forget");
  const std::string count = tr("digits.added", added.size());
  controls().declare({.id = "digits.added", .value = count, .box = row});
  draw_text(row, count, Font::small, theme().muted);
  if (forget) added.clear();
}

}  // namespace ui
