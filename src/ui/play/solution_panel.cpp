#include "ui/play/solution_panel.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"

namespace ui {
namespace {

using text::figure;
using text::tr;

void term_row(const std::string& id, const std::array<std::string, 3>& cells, Font font = Font::small,
              ImU32 colour = theme().ink) {
  Box row = next_row(18, 1);
  controls().declare({.id = id, .label = cells[0], .value = cells[1] + " " + cells[2], .box = row});
  draw_text(row.cut_right(66, 4), cells[2], font, colour, align::right);
  if (!cells[1].empty()) draw_text(row.cut_right(row.width() - 66), cells[1], font, colour, align::right);
  draw_text(row, cells[0], font, theme().muted);
}

std::string role_sentence(const scene::PointFigures& point) {
  if (point.role == scene::Role::outside) return tr("selection.outside");
  if (point.role == scene::Role::free) return tr("selection.free", figure(point.alpha));
  return tr("selection.bound", figure(point.alpha), text::fixed(point.slack(), 3));
}

}  // namespace

std::string margin_text(const svm::Solution& solution) {
  const std::optional<double> norm = scene::norm_of(solution);
  if (!norm) return tr("solution.no_margin");
  return *norm == 0 ? tr("solution.unbounded") : figure(2 / *norm);
}

bool obstacle_section(const Frame& frame) {
  const std::optional<text::Message>& obstacle = frame.session.model.obstacle();
  if (!obstacle) return false;
  const auto prepared = scene::prepared(frame.session.scene());
  const data::Dataset& data = prepared->training;
  if (data.samples.size() == 0) {
    verdict("solution.verdict", tr("solution.no_points"), Tone::plain);
  } else if (obstacle->key == "error.one_class") {
    const std::size_t other = data.samples.labels[0] == 0 ? 1 : 0;
    verdict("solution.verdict", tr("solution.one_class", class_glyph(other), class_name(data, other)), Tone::plain);
  } else {
    verdict("solution.verdict", text::render(*obstacle), Tone::warning);
  }
  return true;
}

void figures_section(const svm::TrainedPair& pair) {
  const svm::Model& model = pair.solution.model;
  const scene::Census census = scene::census_of(pair);
  const bool linear = model.space.kernel.kind == svm::KernelKind::linear;
  Box row = next_row(tile_height, 6);
  tile(row.column(0, 2, 6), "solution.margin", margin_text(pair.solution));
  tile(row.column(1, 2, 6), "solution.bias", text::amount(model.b()));
  row = next_row(tile_height, 6);
  tile(row.column(0, 2, 6), "solution.support", std::to_string(model.support.size()),
       tr("solution.of", pair.rows.size()));
  tile(row.column(1, 2, 6), "solution.mistakes", std::to_string(census.misclassified));
  if (linear) {
    std::vector<double> w = model.w();
    const double noise = scene::norm_of(pair.solution) == 0 ? HUGE_VAL : 1e-9 * std::sqrt(svm::dot(w, w));
    std::ranges::replace_if(w, [&](double value) { return std::abs(value) <= noise; }, 0);
    readout("solution.w", tuple_text(w, [](double value) { return figure(value); }));
  } else {
    paragraph("solution.feature_space", tr("solution.feature_space"), Font::tiny);
  }
  readout("solution.free", std::to_string(census.free));
  readout("solution.bound", std::to_string(census.bound));
}

void optimum_section(const Frame& frame, const svm::TrainedPair& pair) {
  const svm::Solution& solution = pair.solution;
  heading("solution.optimum");
  readout("solution.primal", figure(solution.primal));
  readout("solution.dual", figure(solution.dual));
  next_row(0, 4);
  const std::string violation = text::brief(solution.violation, 2);
  const std::optional<double> progress = frame.session.model.progress();
  if (progress && (solution.status == svm::Status::running || !frame.session.model.is_for(frame.session.scene()))) {
    verdict("solution.verdict", tr("solution.solving", solution.steps), Tone::plain, progress);
  } else if (solution.status != svm::Status::converged) {
    const bool limited = solution.status == svm::Status::step_limit;
    verdict("solution.verdict", tr(limited ? "solution.step_limit" : "solution.stalled", violation), Tone::warning);
  } else if (solution.model.space.kernel.kind == svm::KernelKind::sigmoid) {
    verdict("solution.verdict", tr("solution.local"), Tone::good);
  } else {
    verdict("solution.verdict", solution.violation < 1e-7 ? tr("solution.exact") : tr("solution.within", violation),
            Tone::good);
  }
}

void selection_section(const Plot& plot, const svm::TrainedPair& pair) {
  constexpr std::size_t most_terms = 5;
  std::vector<double> place = plot.selected_point();
  if (place.size() != pair.problem.x.features() || !shows(Part::multipliers)) return;
  const std::optional<std::size_t> row = plot.selection.row;
  paragraph("selection.title",
            row ? tr("selection.point", *row, place_name(place)) : tr("selection.place", place_name(place)),
            Font::heading, theme().accent);
  if (const auto k = row.and_then([&](std::size_t r) { return scene::index_in(pair, r); });
      k && pair.solution.status == svm::Status::converged) {
    paragraph("selection.role", role_sentence(scene::point_figures(pair, *k)));
  }

  if (row && std::ranges::binary_search(plot.data->test_rows, *row)) paragraph("selection.role", tr("selection.test"));

  if (!shows(Part::figures)) return;
  if (const auto& scaling = plot.data->scaling) place = scaling->apply({place.size(), place}).coordinates();
  const std::vector<scene::Term> terms = scene::terms_at(pair, place);
  const std::size_t listed = terms.size() <= most_terms + 1 ? terms.size() : most_terms;
  term_row("selection.head", {tr("selection.term"), tr("selection.product"), ""}, Font::tiny, theme().muted);
  for (std::size_t t = 0; t < listed; ++t) {
    const scene::Term& term = terms[t];
    term_row("selection.term." + std::to_string(t),
             {tr("selection.of_point", term.row), figure(term.coefficient) + " × " + text::amount(term.kernel) + " =",
              text::amount(term.value())});
  }
  if (listed < terms.size()) {
    const double rest = std::accumulate(terms.begin() + static_cast<std::ptrdiff_t>(listed), terms.end(), 0.0,
                                        [](double sum, const scene::Term& term) { return sum + term.value(); });
    term_row("selection.rest", {tr("selection.rest", terms.size() - listed), "", text::amount(rest)});
  }
  term_row("selection.bias", {tr("solution.bias"), "", text::amount(pair.solution.model.b())});
  const ImVec2 rule = ImGui::GetCursorScreenPos();
  draw_line(rule, rule + ImVec2(row_width(), 0), theme().line);
  term_row("selection.sum", {tr("selection.sum"), "", text::amount(pair.solution.model.decision(place))},
           Font::heading);
  next_row(0, 4);
}

}  // namespace ui
