#include "ui/step/lift_scenes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "text/message.hpp"

namespace ui {
namespace {

using text::tr;

Triple between(const Triple& from, const Triple& to, double share) {
  return {std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share), std::lerp(from[2], to[2], share)};
}

ImU32 side_colour(const svm::TrainedPair& pair, double sign) {
  return theme().class_colour(sign > 0 ? pair.classes.positive : pair.classes.negative);
}

/// Adds each point at `place_of(k)`. `layer_of(k)` is added to its nearness.
std::vector<ImVec2> add_points(Space& space, const svm::TrainedPair& pair, std::optional<std::size_t> selected,
                               auto place_of, auto layer_of) {
  const bool crowded = pair.rows.size() > 400;
  std::vector<ImVec2> spots;
  for (std::size_t k = 0; k < pair.rows.size(); ++k) {
    const Triple place = place_of(k);
    spots.push_back(space.to_screen(place));
    space.add(space.nearness(place) + layer_of(k), [&pair, crowded, k, at = spots.back(), chosen = k == selected] {
      const float radius = crowded ? 2 : 4.5F;
      const int corners = pair.problem.y[k] > 0 ? 12 : 4;
      for (const auto& [reach, colour] :
           {std::pair{radius + 1, theme().paper}, {radius, side_colour(pair, pair.problem.y[k])}}) {
        if (corners == 4)
          fill(box_around(at, ImVec2(reach, reach) * 1.8F), colour, 0);
        else
          canvas().AddCircleFilled(at, reach, colour, corners);
      }
      if (pair.solution.alphas[k] > 0 && !crowded) canvas().AddCircle(at, 9, theme().ink, 0, 1.2F);
      if (chosen) canvas().AddCircle(at, 13, theme().accent, 0, 3);
    });
  }
  return spots;
}

/// Where the plane w·p = level cuts the box, in order around its edge.
std::vector<ImVec2> cross_section(const Space& space, const Triple& w, double level) {
  const auto corner = [&](unsigned bits) {
    return Triple{(bits & 1U ? space.high() : space.low())[0], (bits & 2U ? space.high() : space.low())[1],
                  (bits & 4U ? space.high() : space.low())[2]};
  };
  std::vector<ImVec2> corners;
  ImVec2 sum;
  for (unsigned from = 0; from < 8; ++from) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      const double start = svm::dot(w, corner(from)) - level;
      const double end = svm::dot(w, corner(from | axis)) - level;
      if ((start < 0) == (end < 0)) continue;
      corners.push_back(space.to_screen(between(corner(from), corner(from | axis), start / (start - end))));
      sum += corners.back();
    }
  }
  const ImVec2 middle = sum / static_cast<float>(std::max<std::size_t>(corners.size(), 1));
  std::ranges::sort(corners, {}, [&](ImVec2 at) { return std::atan2(at.y - middle.y, at.x - middle.x); });
  return corners;
}

/// Draws the line along which a triangle has that height.
void draw_level(const Space& space, const std::array<Triple, 3>& triangle, double level, ImU32 colour,
                float thickness) {
  std::array<Triple, 2> ends{};
  std::size_t found = 0;
  for (std::size_t k = 0; k < 3; ++k) {
    const Triple& from = triangle[k];
    const Triple& to = triangle[(k + 1) % 3];
    if ((from[2] < level) != (to[2] < level)) ends[found++] = between(from, to, (level - from[2]) / (to[2] - from[2]));
  }
  if (found == 2) space.line(ends[0], ends[1], colour, thickness);
}

void add_cell(Space& space, const svm::TrainedPair& pair, const std::array<Triple, 4>& cell) {
  const Triple middle = between(cell[0], cell[2], 0.5);
  space.add(space.nearness(middle), [&space, &pair, cell, height = middle[2]] {
    // Steep cells facing away from the light are darker, which is what makes the shape read as solid.
    const double slope = ((cell[1][2] - cell[0][2]) + (cell[0][2] - cell[3][2])) / (space.high()[2] - space.low()[2]) *
                         (space.high()[0] - space.low()[0]) / (cell[1][0] - cell[0][0]);
    const auto strength =
        static_cast<float>(0.14 + (0.24 * std::min(std::abs(height), 1.5)) + (0.11 * std::tanh(slope / 2)));
    const ImVec4 paper = ImColor(theme().paper);
    const ImVec4 colour = paper + ((ImVec4(ImColor(side_colour(pair, height))) - paper) * strength);
    // Soft edges would show as seams between the cells.
    const ImDrawListFlags flags = std::exchange(canvas().Flags, canvas().Flags & ~ImDrawListFlags_AntiAliasedFill);
    canvas().AddQuadFilled(space.to_screen(cell[0]), space.to_screen(cell[1]), space.to_screen(cell[2]),
                           space.to_screen(cell[3]), faded(ImColor(colour), 0.88F));
    canvas().Flags = flags;
  });
  const auto [lowest, highest] = std::ranges::minmax({cell[0][2], cell[1][2], cell[2][2], cell[3][2]});
  for (const double level : {-1.0, 0.0, 1.0}) {
    if (level < lowest || level > highest) continue;
    space.add(space.nearness(middle) + 0.04F, [&space, &pair, cell, level] {
      for (const auto& half : {std::array{cell[0], cell[1], cell[2]}, std::array{cell[0], cell[2], cell[3]}}) {
        draw_level(space, half, level, level == 0 ? theme().ink : side_colour(pair, level), level == 0 ? 2.4F : 1.4F);
      }
    });
  }
}

/// αy·K(x, ·) as rings and spokes, standing on f = 0.
void draw_bump(const Space& space, const svm::TrainedPair& pair, std::size_t k) {
  constexpr int rings = 9;
  constexpr int spokes = 24;
  const svm::Kernel& kernel = pair.problem.space.kernel;
  const svm::Point centre = pair.problem.x[k];
  const double reach = std::min(2.2 / std::sqrt(kernel.gamma), (space.high()[0] - space.low()[0]) / 2);
  const auto node = [&](int ring, int spoke) {
    const double angle = 2 * std::numbers::pi * spoke / spokes;
    const std::array place{centre[0] + (reach * ring / rings * std::cos(angle)),
                           centre[1] + (reach * ring / rings * std::sin(angle))};
    return Triple{place[0], place[1], pair.solution.alphas[k] * pair.problem.y[k] * kernel(centre, place)};
  };
  for (int ring = 1; ring <= rings; ++ring) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      space.line(node(ring, spoke), node(ring, spoke + 1), faded(theme().accent, 0.6F));
      if (spoke % 2 == 0) space.line(node(ring - 1, spoke), node(ring, spoke), faded(theme().accent, 0.6F));
    }
  }
}

}  // namespace

std::vector<ImVec2> draw_feature_space(Space& space, const svm::TrainedPair& pair, double rise,
                                       std::optional<std::size_t> selected) {
  const svm::Points& x = pair.problem.x;
  Triple low = scene::lifted(x[0]);
  Triple high = low;
  for (std::size_t k = 0; k < x.size(); ++k) {
    std::ranges::transform(low, scene::lifted(x[k]), low.begin(), std::ranges::min);
    std::ranges::transform(high, scene::lifted(x[k]), high.begin(), std::ranges::max);
  }
  space.set_range(low, high);
  const bool arrived = rise >= 1;
  space.draw_frame(rise > 0.5 ? std::array{tr("lift.first"), tr("lift.second"), tr("lift.third")}
                              : std::array{tr("plot.x1"), tr("plot.x2"), std::string()});

  // The three planes are parallel, so whatever lies further along w is drawn on the eye's side of them, or the reverse.
  const Triple w = scene::lifted_normal(pair.solution.model);
  const float facing = svm::dot(w, space.toward_eye()) > 0 ? 100 : -100;
  for (const double level : {-1.0, 0.0, 1.0}) {
    const std::vector<ImVec2> corners = cross_section(space, w, level - pair.solution.model.b());
    if (!arrived || corners.size() < 3) continue;
    space.add(facing * static_cast<float>(level) / 4, [&pair, corners, level] {
      const ImU32 colour = level == 0 ? theme().ink : side_colour(pair, level);
      const auto count = static_cast<int>(corners.size());
      canvas().AddConvexPolyFilled(corners.data(), count, faded(colour, level == 0 ? 0.16F : 0.07F));
      canvas().AddPolyline(corners.data(), count, colour, ImDrawFlags_Closed, level == 0 ? 2 : 1);
    });
  }
  const svm::Bounds flat = svm::bounds_of(x);
  const auto on_floor = [&](std::size_t k, std::size_t axis) {
    const double width = flat.high[axis] - flat.low[axis];
    return std::lerp(space.low()[axis], space.high()[axis], width > 0 ? (x[k][axis] - flat.low[axis]) / width : 0.5);
  };
  std::vector<ImVec2> spots = add_points(
      space, pair, selected,
      [&](std::size_t k) { return between({on_floor(k, 0), on_floor(k, 1), low[2]}, scene::lifted(x[k]), rise); },
      [&](std::size_t k) {
        return arrived ? std::copysign(1.0F, static_cast<float>(pair.solution.decisions[k])) * facing : 0;
      });
  space.draw_added();
  return spots;
}

std::vector<ImVec2> draw_surface(Space& space, const svm::TrainedPair& pair, const svm::Field& field,
                                 std::optional<std::size_t> selected) {
  const svm::Grid& grid = field.grid();
  const bool bump =
      selected && pair.problem.space.kernel.kind == svm::KernelKind::rbf && pair.solution.alphas[*selected] > 0;
  // The box holds every point, and the bump. Where the surface leaves it, as polynomials do, it is left out.
  double reach = std::max(1.5, bump ? pair.solution.alphas[*selected] : 0);
  for (const double f : pair.solution.decisions) reach = std::max(reach, 1.3 * std::abs(f));
  const auto node = [&](std::size_t column, std::size_t row) {
    return Triple{grid.left + (static_cast<double>(column) * grid.step_x),
                  grid.bottom + (static_cast<double>(row) * grid.step_y),
                  field.values()[(row * grid.columns) + column]};
  };
  const Triple far = node(grid.columns - 1, grid.rows - 1);
  space.set_range({grid.left, grid.bottom, -reach}, {far[0], far[1], reach});
  space.draw_frame({tr("plot.x1"), tr("plot.x2"), tr("table.f")});
  for (const auto& [level, name] : {std::pair{-1.0, "−1"}, {0.0, "0"}, {1.0, "+1"}}) {
    draw_text(space.to_screen({grid.left, grid.bottom, level}) - ImVec2(4, 0), std::string(name) + " –", Font::tiny,
              theme().muted, {0.8F, 0.5F});
  }

  for (std::size_t row = 0; row + 1 < grid.rows; ++row) {
    for (std::size_t column = 0; column + 1 < grid.columns; ++column) {
      std::array cell{node(column, row), node(column + 1, row), node(column + 1, row + 1), node(column, row + 1)};
      if (std::ranges::none_of(cell, [&](const Triple& corner) { return std::abs(corner[2]) <= reach; })) continue;
      for (Triple& corner : cell) corner[2] = std::clamp(corner[2], -reach, reach);
      add_cell(space, pair, cell);
    }
  }
  std::vector<ImVec2> spots = add_points(
      space, pair, selected,
      [&](std::size_t k) { return Triple{pair.problem.x[k][0], pair.problem.x[k][1], pair.solution.decisions[k]}; },
      [](std::size_t) { return 0.09F; });
  space.draw_added();
  if (bump) draw_bump(space, pair, *selected);
  return spots;
}

}  // namespace ui
