#include "ui/digits/galleries.hpp"

#include <algorithm>
#include <cmath>

#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/widgets.hpp"

namespace ui {
namespace {

using text::tr;

/// Tiles in rows, each with room for a caption under it.
class TileGrid {
 public:
  explicit TileGrid(std::size_t count)
      : columns_(std::max<std::size_t>(1, static_cast<std::size_t>(row_width() / 54))) {
    const std::size_t rows = (count + columns_ - 1) / columns_;
    box_ = next_row(static_cast<float>(rows) * pitch);
  }

  const Box& box() const { return box_; }

  Box tile(std::size_t k) const {
    const std::size_t row = k / columns_;
    const ImVec2 corner(std::floor(box_.column(k % columns_, columns_, 0).min.x),
                        box_.min.y + (static_cast<float>(row) * pitch));
    return {corner, corner + ImVec2(side, side)};
  }

  static void caption(const Box& tile, const std::string& words, ImU32 colour) {
    draw_text({tile.centre().x, tile.max.y + 1}, words, Font::tiny, colour, align::below);
  }

 private:
  static constexpr float side = 48;
  static constexpr float pitch = side + 21;

  std::size_t columns_;
  Box box_;
};

/// Scaled so that the largest is ±1.
void draw_signed(const Box& box, std::vector<double> values) {
  const auto [least, most] = std::ranges::minmax(values);
  for (double& value : values) value /= std::max({most, -least, 1e-300});
  draw_pixels(box, values, side_colour(true), side_colour(false));
}

Box framed_picture(Box cell, const std::string& id, const std::string& caption) {
  controls().declare({.id = id, .value = caption, .box = cell});
  draw_text(cell.cut_bottom(18, 4), caption, Font::small, theme().muted, align::centre);
  const Box picture = box_around(cell.centre(), ImVec2(cell.height(), cell.height()));
  outline(picture.inset(-1), theme().line, 1, 0);
  return picture;
}

}  // namespace

void pick_among(const std::string& key, const Box& box, const std::vector<Placed>& images, scene::Digits& digits) {
  const Touch touch = sense({.kind = Control::Kind::button, .id = key, .label = tr(key), .box = box});
  svm::Indices specimens;
  for (const auto& [tile, specimen] : images) {
    specimens.push_back(specimen);
    if (specimen == digits.specimen) outline(tile.inset(-1), theme().accent, 2, 5);
    if (touch.clicked && !touch.command && tile.contains(ImGui::GetMousePos())) show_specimen(digits, specimen);
  }
  if (touch.command) show_specimen(digits, scene::next_after(specimens, digits.specimen));
}

void support_gallery(const Exhibit& exhibit, scene::Digits& digits) {
  const svm::Model& model = exhibit.pair.solution.model;
  svm::Indices order = svm::all_indices(model.support.size());
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t s) { return std::abs(model.coefficients[s]); });
  paragraph("digits.support_note",
            tr("digits.support_note", order.size(), exhibit.side_name(true), exhibit.side_name(false)));
  const TileGrid grid(order.size());
  std::vector<Placed> placed;
  for (std::size_t k = 0; k < order.size(); ++k) {
    const Box tile = grid.tile(k);
    const std::size_t row = exhibit.pair.rows[model.support_rows[order[k]]];
    const double coefficient = model.coefficients[order[k]];
    if (const auto specimen = exhibit.task().specimen(row)) placed.push_back({tile, *specimen});
    if (!ImGui::IsRectVisible(tile.min, tile.max)) continue;
    exhibit.thumbnails.draw(tile, exhibit.task().image(row), side_colour(coefficient > 0));
    TileGrid::caption(tile, text::brief(std::abs(coefficient), 3), theme().ink);
  }
  pick_among("digits.next_support", grid.box(), placed, digits);
}

void mistake_gallery(const Exhibit& exhibit, scene::Digits& digits) {
  const scene::Specimens& test = exhibit.task().test;
  const svm::Indices& predictions = exhibit.model.predictions;
  svm::Indices wrong = svm::all_indices(predictions.size());
  std::erase_if(wrong, [&](std::size_t k) { return predictions[k] == test.labels[k]; });
  paragraph("digits.mistakes_note", tr(wrong.empty() ? "digits.no_mistakes" : "digits.mistakes_note"));
  if (wrong.empty()) return;
  const TileGrid grid(wrong.size());
  std::vector<Placed> placed;
  std::string spoken;
  for (const std::size_t k : wrong) {
    const Box tile = grid.tile(placed.size());
    const data::Specimen& specimen = exhibit.task().collection->specimens[test.specimens[k]];
    const std::string reading = tr("digits.read_as", specimen.digit, exhibit.name(predictions[k]));
    exhibit.thumbnails.draw(tile, specimen.image, theme().ink);
    TileGrid::caption(tile, reading, theme().warning);
    spoken += (placed.empty() ? "" : ", ") + reading;
    placed.push_back({tile, test.specimens[k]});
  }
  controls().declare({.id = "digits.mistakes", .value = spoken, .box = grid.box()});
  pick_among("digits.next_mistake", grid.box(), placed, digits);
}

void weight_picture(const Exhibit& exhibit, scene::Digits& digits) {
  const svm::Model& model = exhibit.pair.solution.model;
  if (model.space.kernel.kind != svm::KernelKind::linear) {
    paragraph("digits.w_note", tr("digits.no_w"));
    if (lone_button("digits.use_linear")) digits.setup.kernel.kind = svm::KernelKind::linear;
    return;
  }
  paragraph("digits.w_note", tr("digits.w_note", exhibit.side_name(true), exhibit.side_name(false)));
  const std::vector<double> w = model.w();
  const Box row = next_row(std::min(row_width() / 3 - gap, 224.0F) + 22);
  draw_signed(framed_picture(row.column(0, 3, gap), "digits.w", tr("digits.w")), w);
  if (!exhibit.image) return;
  const svm::Points x = data::points_of(std::array{exhibit.image});
  std::vector<double> products(w.size());
  std::ranges::transform(w, x[0], products.begin(), std::multiplies{});
  draw_pixels(framed_picture(row.column(1, 3, gap), "digits.x", tr("digits.x")), x[0], theme().ink);
  draw_signed(framed_picture(row.column(2, 3, gap), "digits.wx", tr("digits.wx", text::amount(svm::dot(w, x[0])))),
              products);
}

}  // namespace ui
