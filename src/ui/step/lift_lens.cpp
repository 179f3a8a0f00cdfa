#include "ui/step/lift_lens.hpp"

#include <algorithm>

#include "scene/edits.hpp"
#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/play/alpha_bars.hpp"
#include "ui/step/lift_scenes.hpp"

namespace ui {
namespace {

constexpr double fully_risen = 100;

svm::Grid surface_grid(const svm::Points& points) {
  constexpr std::size_t nodes = 64;
  const auto [low, high] = svm::bounds_of(points);
  const double longer = std::max({high[0] - low[0], high[1] - low[1], 1e-9});
  // Square, so that a bump is round, unless the features have different units.
  const auto side = [&](std::size_t axis) {
    const double range = high[axis] - low[axis];
    return 1.25 * (range > 0 && 6 * range < longer ? range : longer);
  };
  return {.left = (low[0] + high[0] - side(0)) / 2,
          .bottom = (low[1] + high[1] - side(1)) / 2,
          .step_x = side(0) / (nodes - 1),
          .step_y = side(1) / (nodes - 1),
          .columns = nodes,
          .rows = nodes};
}

bool in_feature_space(const svm::TrainedPair& pair) { return scene::lifts_to_three(pair.problem.space.kernel); }

}  // namespace

bool LiftLens::work(const scene::Scene& /*scene*/, const scene::SharedPair& optimum, svm::Work budget) {
  if (!coming_ && (!surface_ || surface_->pair != optimum)) {
    coming_.emplace(optimum, svm::Field(optimum->solution.model, surface_grid(optimum->problem.x)));
  }
  if (!coming_) return false;
  if (coming_->field.run(budget)) surface_ = std::exchange(coming_, std::nullopt);
  return true;
}

void LiftLens::stage(Frame& frame, Box box, const scene::SharedPair& /*optimum*/) {
  const std::optional<ImVec2> click = space_.operate(frame, box);
  if (!surface_) return;
  const Clip clip(box);
  const svm::TrainedPair& pair = *surface_->pair;
  Selection& selection = bench_.plot.selection;
  const std::optional<std::size_t> selected =
      selection.row.and_then([&](std::size_t row) { return scene::index_in(pair, row); });
  const bool lifted = in_feature_space(pair);
  const bool flat = pair.problem.space.kernel.kind == svm::KernelKind::linear;
  const std::vector<double> uphill = flat ? pair.solution.model.w() : std::vector{0.0, 1.0};
  space_.face_slope(uphill[0], uphill[1]);
  if (!lifted) {
    rise_ = theme().still ? fully_risen : 0;
    rising_ = true;
  } else if (rising_) {
    constexpr double per_second = 45;
    rise_ = theme().still ? fully_risen : std::min(fully_risen, rise_ + (per_second * ImGui::GetIO().DeltaTime));
    frame.animating = rising_ = rise_ < fully_risen;
  }
  const std::vector<ImVec2> spots = lifted ? draw_feature_space(space_, pair, rise_ / fully_risen, selected)
                                           : draw_surface(space_, pair, surface_->field, selected);
  const std::string caption = text::tr(lifted ? "lift.caption_space" : "lift.caption_surface");
  const Box title = draw_text(box.min + ImVec2(padding, 10), caption, Font::strong, theme().ink, align::top_left,
                              box.width() - (2 * padding));
  controls().declare({.id = "lift.caption", .value = caption, .box = title});
  draw_text({box.centre().x, box.max.y - gap}, text::tr("lift.hint"), Font::small, theme().muted, align::above);

  if (!click) return;
  const auto nearest = std::ranges::min_element(spots, {}, [&](ImVec2 spot) { return length(spot - *click); });
  selection = {};
  if (length(*nearest - *click) < theme().target / 2)
    selection.row = pair.rows[static_cast<std::size_t>(nearest - spots.begin())];
}

void LiftLens::details(Frame& frame, const scene::SharedPair& optimum) {
  heading("lift.title");
  if (in_feature_space(*optimum)) {
    const Triple w = scene::lifted_normal(optimum->solution.model);
    paragraph("lift.about", text::tr("lift.about_space"), Font::small, theme().ink);
    double shown_rise = std::round(rise_);
    if (slider("lift.rise", shown_rise, {.low = 0, .high = fully_risen, .step = 1})) {
      rise_ = shown_rise;
      rising_ = false;
    }
    paragraph("lift.plane", text::tr("lift.plane", text::figure(w[0]), text::figure(w[1]), text::figure(w[2]),
                                     text::amount(optimum->solution.model.b())));
    if (button(next_row(theme().target, 4), "lift.edge_on")) space_.look_along(w);
    if (button(next_row(theme().target), "lift.use_ring"))
      scene::show_example(frame.scene, {.shape = data::Shape::ring});
  } else {
    paragraph("lift.about", text::tr("lift.about_surface"), Font::small, theme().ink);
    if (optimum->problem.space.kernel.kind == svm::KernelKind::rbf) paragraph("lift.bump", text::tr("lift.bump"));
    paragraph("lift.try", text::tr("lift.try"));
    if (button(next_row(theme().target), "lift.use_square", {.primary = true}))
      frame.scene.kernel = scene::square_kernel;
  }
  alpha_bars(*optimum, bench_.plot.selection);
}

}  // namespace ui
