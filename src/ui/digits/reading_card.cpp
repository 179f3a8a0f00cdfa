#include "ui/digits/reading_card.hpp"

#include <cmath>

#include "text/numbers.hpp"
#include "ui/kit/controls.hpp"

namespace ui {
namespace {

using text::tr;

std::string with_sign(double value) {
  const std::string digits = text::amount(value);
  return value > 0 ? "+" + digits : digits;
}

void say(const Box& box, const std::string& id, const std::string& words, Font font, ImU32 colour) {
  controls().declare({.id = id, .value = words, .box = box});
  draw_text(box, words, font, colour);
}

void draw_seen(const Exhibit& exhibit, const Box& box) {
  const std::size_t side = exhibit.task().collection->convention.side;
  fill(box, theme().well, 0);
  if (exhibit.image) draw_pixels(box, *exhibit.image, theme().ink);
  const ImU32 grid = faded(theme().paper, 0.3F);
  for (std::size_t k = 1; k < side; ++k) {
    const float offset = box.width() * static_cast<float>(k) / static_cast<float>(side);
    draw_line(box.min + ImVec2(offset, 0), box.min + ImVec2(offset, box.height()), grid, 0.5F);
    draw_line(box.min + ImVec2(0, offset), box.min + ImVec2(box.width(), offset), grid, 0.5F);
  }
  outline(box, theme().line, 1, 0);
  controls().declare({.id = "digits.seen", .value = tr("digits.seen", side * side), .box = box});
}

void draw_votes(const Exhibit& exhibit, const Box& box, ImU32 winning) {
  const svm::Indices& votes = exhibit.reading->votes;
  for (std::size_t label = 0; label < votes.size(); ++label) {
    Box bar = box.column(label, votes.size(), 3);
    const bool won = label == exhibit.reading->winner;
    draw_text(bar.cut_bottom(15).centre(), exhibit.name(label), Font::tiny, won ? winning : theme().muted,
              align::centre);
    const float share = static_cast<float>(votes[label]) / static_cast<float>(votes.size() - 1);
    fill(bar.cut_bottom(std::max(1.0F, share * bar.height())), won ? winning : faded(theme().muted, 0.35F), 2);
  }
}

/// The figure is large enough to read from the back of a room.
void draw_verdict(const Exhibit& exhibit, Box box) {
  const scene::Reading& reading = *exhibit.reading;
  const ImU32 colour = side_colour(reading.winner == exhibit.pair.classes.positive);
  const std::string name = exhibit.name(reading.winner);
  controls().declare(
      {.kind = Control::Kind::status, .id = "digits.answer", .label = tr("digits.answer"), .value = name, .box = box});
  const float size = std::floor(box.height() * (name.size() > 1 ? 0.45F : 1.1F));
  const ImVec2 extent = theme().bold->CalcTextSizeA(size, FLT_MAX, 0, name.c_str());
  const Box figure = box.cut_left(extent.x, 14);
  canvas().AddText(theme().bold, size, figure.centre() - (extent / 2), colour, name.c_str());

  if (exhibit.has_many_classes()) {
    if (box.height() > 70) draw_text(box.cut_top(18, 4), tr("digits.votes"), Font::small, theme().muted);
    draw_votes(exhibit, box, colour);
    return;
  }
  const bool of_two = exhibit.task().class_digits.front() != scene::other_digits;
  box = box.with_height(of_two ? 62 : 44);
  if (of_two)
    say(box.cut_bottom(18), "digits.only_two", tr("digits.only_two", exhibit.side_name(true), exhibit.side_name(false)),
        Font::small, theme().muted);
  draw_text(box.cut_top(26), "f(x) = " + with_sign(reading.decision), Font::figure, theme().ink);
  say(box, "digits.sureness", tr(std::abs(reading.decision) >= 1 ? "digits.sure" : "digits.unsure"), Font::small,
      theme().muted);
}

/// Returns the sum of all terms on that side.
double draw_side(const Exhibit& exhibit, Box box, bool positive) {
  constexpr float pitch = 58;
  const ImU32 colour = side_colour(positive);
  const std::string id = positive ? "digits.pull.positive" : "digits.pull.negative";
  std::vector<scene::Term> terms = exhibit.reading ? exhibit.reading->terms : std::vector<scene::Term>{};
  std::erase_if(terms, [&](const scene::Term& term) { return term.value() == 0 || (term.value() > 0) != positive; });
  double sum = 0;
  for (const scene::Term& term : terms) sum += term.value();

  say(box.cut_top(18, 3), id,
      std::string(class_glyph(positive ? 1 : 0)) + " " + tr("digits.pulls", exhibit.side_name(positive)), Font::heading,
      colour);
  const auto count = static_cast<std::size_t>(box.width() / pitch);
  for (std::size_t k = 0; k < count; ++k) {
    Box cell = box.column(k, count, 0);
    const Box caption = cell.cut_bottom(15);
    const Box tile = cell.cut_left(cell.height());
    if (k >= terms.size()) {
      fill(tile, faded(colour, 0.06F), 4);
      continue;
    }
    exhibit.thumbnails.draw(tile, exhibit.task().image(terms[k].row), colour);
    // A bar beside each makes the sizes of the terms plain.
    Box bar = cell.inset(2, 0).cut_left(3);
    const auto share = static_cast<float>(std::abs(terms[k].value() / exhibit.reading->terms.front().value()));
    fill(bar.cut_bottom(share * bar.height()), colour, 1);
    say(caption, id + "." + std::to_string(k), with_sign(terms[k].value()), Font::tiny, theme().ink);
  }
  return sum;
}

}  // namespace

void draw_answer(const Exhibit& exhibit, Box box) {
  const bool stacked = box.width() < 300;
  const auto side = static_cast<float>(exhibit.task().collection->convention.side);
  const float seen_side = side * (stacked ? 2.0F : 3.0F);
  const std::string caption = tr("digits.seen", exhibit.task().training.x.features());
  if (stacked) {
    Box top = box.cut_top(seen_side, gap);
    draw_seen(exhibit, top.cut_left(seen_side, gap));
    draw_text(top.min, caption, Font::tiny, theme().muted, align::top_left, top.width());
  } else {
    draw_text(box.cut_top(18, 4), caption, Font::heading, theme().muted);
    box = box.cut_top(seen_side);
    draw_seen(exhibit, box.cut_left(seen_side));
    const Box between = box.cut_left(52).inset(12, 0);
    draw_arrow({between.min.x, between.centre().y}, {between.max.x, between.centre().y}, theme().muted);
  }
  if (exhibit.reading) {
    draw_verdict(exhibit, stacked ? box.with_height(std::min(box.height(), 64.0F)) : box);
  } else {
    const std::string words = tr(stacked ? "digits.idea_short" : "digits.idea");
    controls().declare({.id = "digits.idea", .value = words, .box = box});
    draw_text({box.min.x, box.centre().y}, words, Font::small, theme().muted, align::left, box.width());
  }
}

void draw_pulls(const Exhibit& exhibit, Box box) {
  const Box foot = box.cut_bottom(20, 4);
  const float height = std::floor((box.height() - 4) / 2);
  const double towards = draw_side(exhibit, box.cut_top(height, 4), true);
  const double against = draw_side(exhibit, box, false);
  if (!exhibit.reading) return;
  const double b = exhibit.pair.solution.model.b();
  say(foot, "digits.sum",
      tr("digits.sum", text::amount(towards), text::amount(std::abs(against)),
         (b < 0 ? "− " : "+ ") + text::amount(std::abs(b)), with_sign(exhibit.reading->decision)),
      Font::body, theme().ink);
}

}  // namespace ui
