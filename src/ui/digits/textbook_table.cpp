#include "ui/digits/textbook_table.hpp"

#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/tune/results_table.hpp"

namespace ui {

bool TextbookTable::is_for(const scene::DigitTask& task) const {
  return batch_ && task.collection == task_.collection && task.specimens == task_.specimens &&
         task.drawings == task_.drawings && task.training.labels == task_.training.labels;
}

void TextbookTable::abandon() {
  if (batch_ && batch_->running()) batch_.reset();
}

void TextbookTable::draw(scene::Session& session, const scene::DigitTask& task, scene::DigitSetup& setup) {
  using text::tr;
  if (!is_for(task)) {
    task_ = task;
    batch_ = std::make_shared<scene::Batch>(scene::textbook_batch(task));
  }
  session.run(batch_);
  ResultsTable table{.id = "digits.table",
                     .corner = tr("digits.table_corner", text::brief(scene::textbook_cost)),
                     .groups = {tr("digits.optimum"), tr("digits.textbook_rule")},
                     .measures = {Measure::training_error, Measure::test_error, Measure::support_vectors}};
  for (std::size_t row = 0; row < scene::textbook_rows; ++row) {
    const bool linear = row == scene::textbook_widths.size();
    table.rows.push_back(
        {.label = linear ? tr("kernel.linear") : tr("digits.k1", text::brief(scene::textbook_widths[row])),
         .trials = {row, scene::textbook_rows + row},
         .current = scene::with_textbook_row(setup, row) == setup});
  }
  if (const auto row = draw_results(table, *batch_)) setup = scene::with_textbook_row(setup, *row);
  batch_status(*batch_);
  paragraph("digits.table_note", tr("digits.table_note"));
}

}  // namespace ui
