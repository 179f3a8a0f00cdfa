#include "ui/tune/results_table.hpp"

#include <utility>

#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/widgets.hpp"

namespace ui {
namespace {

/// Cuts a row into the label's box and the room for the figures.
Box cut_label(Box& row, const ResultsTable& table) {
  const std::size_t columns = table.measures.size() * std::max<std::size_t>(table.groups.size(), 1);
  row = row.inset(6, 0);
  return row.cut_left(row.width() * 1.3F / (1.3F + static_cast<float>(columns)));
}

Box figure_box(const Box& figures, const ResultsTable& table, std::size_t group, std::size_t column) {
  return figures.column(group, std::max<std::size_t>(table.groups.size(), 1), gap)
      .column(column, table.measures.size(), 2);
}

void draw_results_head(const ResultsTable& table) {
  const Theme& t = theme();
  if (!table.groups.empty()) {
    Box row = next_row(22, 0);
    cut_label(row, table);
    for (std::size_t group = 0; group < table.groups.size(); ++group) {
      const Box box = row.column(group, table.groups.size(), gap);
      draw_text(box, table.groups[group], Font::heading, t.ink, align::centre);
      draw_line({box.min.x, box.max.y - 0.5F}, box.max - ImVec2(0, 0.5F), t.line);
    }
  }
  Box row = next_row(34, 0);
  draw_text(cut_label(row, table), table.corner, Font::heading, t.muted);
  for (std::size_t group = 0; group < std::max<std::size_t>(table.groups.size(), 1); ++group) {
    for (std::size_t column = 0; column < table.measures.size(); ++column) {
      // Two lines, broken at the last space.
      const std::string name = measure_name(table.measures[column]);
      const std::size_t space = name.rfind(' ');
      Box box = figure_box(row, table, group, column).inset(0, 2);
      if (space != std::string::npos) {
        draw_text(box.cut_top(15), name.substr(0, space), Font::tiny, t.muted, align::right);
      }
      draw_text(box, name.substr(space + 1), Font::tiny, t.muted, align::right);
    }
  }
}

bool draw_result_row(const ResultsTable& table, const scene::Batch& batch, std::size_t index) {
  const Theme& t = theme();
  const ResultRow& row = table.rows[index];
  const Box whole = next_row(t.target_or(24), index + 1 == table.rows.size() ? gap : 0);
  if (row.current || index % 2 == 0) fill(whole, row.current ? faded(t.accent, 0.18F) : t.well, 4);
  const Font font = row.best ? Font::heading : Font::small;
  const ImU32 ink = row.best ? t.good : t.ink;
  Box figures = whole;
  draw_text(cut_label(figures, table), row.best ? row.label + " ★" : row.label, font, ink);
  std::string spoken;
  for (std::size_t group = 0; group < row.trials.size(); ++group) {
    if (group > 0) spoken += "; ";
    if (!table.groups.empty()) spoken += table.groups[group] + ": ";
    for (std::size_t column = 0; column < table.measures.size(); ++column) {
      const std::string words = measured_words(batch, row.trials[group], table.measures[column]);
      draw_text(figure_box(figures, table, group, column), words, font, ink, align::right);
      spoken += (column > 0 ? ", " : "") + measure_name(table.measures[column]) + " " + words;
    }
  }
  const Touch touch = sense({.kind = Control::Kind::toggle,
                             .id = table.id + "." + std::to_string(index),
                             .label = row.best ? text::tr("trials.best", row.label) : row.label,
                             .value = spoken,
                             .position = row.current ? 1 : 0,
                             .box = whole});
  if (touch.hovered) outline(whole, t.line, 1, 4);
  return touch.clicked;
}

void explain_marks(const scene::Batch& batch) {
  bool stopped_short = false;
  std::string refusal;
  for (std::size_t k = 0; k < batch.trials().size(); ++k) {
    const std::optional<scene::Batch::Outcome>& outcome = batch.outcome(k);
    if (!outcome) continue;
    if (!outcome->has_value()) refusal = outcome->error();
    stopped_short = stopped_short || (outcome->has_value() && (*outcome)->status != svm::Status::converged);
  }
  if (stopped_short) paragraph("trials.stopped_short", text::tr("trials.stopped_short"), Font::tiny);
  if (!refusal.empty()) paragraph("trials.refused", text::tr("trials.refused", refusal), Font::tiny);
}

}  // namespace

std::string measure_name(Measure measure) { return text::tr(measure_keys[std::to_underlying(measure)]); }

std::optional<double> measured(const scene::Batch& batch, std::size_t trial, Measure measure) {
  const data::Evaluation* result = batch.evaluation(trial);
  if (!result) return std::nullopt;
  if (measure == Measure::support_vectors) return static_cast<double>(result->support_vectors);
  const std::array<std::optional<double>, 3> errors{result->training_error, result->validation_error,
                                                    result->test_error};
  return errors[std::to_underlying(measure)].transform([](double share) { return 100 * share; });
}

std::string measured_words(const scene::Batch& batch, std::size_t trial, Measure measure) {
  if (!batch.outcome(trial)) return "…";
  const std::optional<double> value = measured(batch, trial, measure);
  if (!value) return "–";
  const std::string words = measure == Measure::support_vectors ? text::fixed(*value, 0) : text::fixed(*value, 1) + "%";
  return batch.evaluation(trial)->status == svm::Status::converged ? words : words + "*";
}

std::optional<std::size_t> draw_results(const ResultsTable& table, const scene::Batch& batch) {
  draw_results_head(table);
  std::optional<std::size_t> clicked;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    if (draw_result_row(table, batch, index)) clicked = index;
  }
  return clicked;
}

void batch_status(scene::Batch& batch) {
  const std::size_t done = batch.finished();
  const std::size_t all = batch.trials().size();
  if (batch.running()) {
    verdict("trials.status", text::tr("trials.running", done, all), Tone::plain,
            static_cast<double>(done) / static_cast<double>(all));
    if (button(next_row(theme().target), "trials.cancel")) batch.stop();
  } else if (!batch.complete()) {
    const std::string& cause = batch.cause_of_stop();
    verdict("trials.status", cause.empty() ? text::tr("trials.cancelled", done, all) : cause,
            cause.empty() ? Tone::plain : Tone::warning);
    if (button(next_row(theme().target), "trials.resume")) batch.resume();
  }
  explain_marks(batch);
}

}  // namespace ui
