#include "ui/play/alpha_bars.hpp"

#include <algorithm>

#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"

namespace ui {

void alpha_bars(const svm::TrainedPair& pair, Selection& selection, std::span<const std::size_t> marked) {
  if (!shows(Part::multipliers)) return;
  const Theme& t = theme();
  const std::vector<double>& alphas = pair.solution.alphas;
  heading("solution.multipliers");
  Box box = next_row(68, 6).inset(0, 4);

  // Under a hard margin C is out of sight, and the bars get a scale of their own.
  const double bound = std::ranges::max(pair.problem.upper);
  const double largest = std::ranges::max(alphas);
  const bool to_bound = largest == 0 || largest > bound / 4;
  const double top = to_bound ? bound : largest;
  const bool one_bound = std::ranges::min(pair.problem.upper) == bound;
  const std::string top_name = to_bound && one_bound ? "C" : text::brief(top, 2);
  const Box scale = box.cut_left(measure(top_name, Font::tiny).x, 5);
  draw_text({scale.max.x, box.min.y}, top_name, Font::tiny, t.muted, align::right);
  draw_text({scale.max.x, box.max.y}, "0", Font::tiny, t.muted, align::right);
  draw_line(box.min, {box.max.x, box.min.y}, t.line);

  // With more points than pixels, a bar stands for the largest of several.
  const std::size_t bars = std::min(alphas.size(), static_cast<std::size_t>(std::max(box.width(), 1.0F)));
  const auto first_of = [&](std::size_t bar) {
    return static_cast<std::ptrdiff_t>(std::uint64_t{bar} * alphas.size() / bars);
  };
  const Touch touch =
      sense({.kind = Control::Kind::button, .id = "solution.bars", .label = text::tr("solution.bars"), .box = box});
  const std::optional<std::size_t> selected =
      selection.row.and_then([&](std::size_t row) { return scene::index_in(pair, row); });
  for (std::size_t bar = 0; bar < bars; ++bar) {
    const auto k = static_cast<std::size_t>(
        std::max_element(alphas.begin() + first_of(bar), alphas.begin() + first_of(bar + 1)) - alphas.begin());
    const Box slot = box.column(bar, bars, 0);
    const bool holds_selected =
        selected && std::cmp_greater_equal(*selected, first_of(bar)) && std::cmp_less(*selected, first_of(bar + 1));
    if (holds_selected) fill(slot.inset(-1, -4), faded(t.accent, 0.25F), 2);
    ImU32 colour = t.class_colour(pair.problem.y[k] > 0 ? pair.classes.positive : pair.classes.negative);
    if (holds_selected || std::ranges::contains(marked, k)) colour = t.accent;
    const float height = std::max(1.0F, box.height() * static_cast<float>(alphas[k] / top));
    fill(slot.inset(slot.width() > 3 ? slot.width() * 0.12F : 0, 0).cut_bottom(height), colour, 0);
    const float pointer = ImGui::GetMousePos().x;
    if (drags_sideways(touch) && !touch.command && pointer >= slot.min.x && pointer < slot.max.x)
      selection = {.row = pair.rows[k]};
  }
  if (touch.command && largest > 0) {
    const svm::Indices& support = pair.solution.model.support_rows;
    const auto next = selected ? std::ranges::upper_bound(support, *selected) : support.begin();
    selection = {.row = pair.rows[next == support.end() ? support.front() : *next]};
  }
}

}  // namespace ui
