#include <cmath>

#include "data/metrics.hpp"
#include "text/numbers.hpp"
#include "ui/digits/digit_panels.hpp"
#include "ui/kit/panel.hpp"
#include "ui/play/test_panel.hpp"

namespace ui {
namespace {

using text::tr;

std::string per_cent(std::size_t part, std::size_t whole, int decimals) {
  return tr("digits.per_cent", text::fixed(100 * static_cast<double>(part) / static_cast<double>(whole), decimals));
}

void kept_bar(std::size_t kept, std::size_t all) {
  Box bar = next_row(6, 5);
  fill(bar, theme().line, 3);
  fill(bar.cut_left(bar.width() * static_cast<float>(kept) / static_cast<float>(all)), theme().ink, 3);
  paragraph("digits.kept", tr("digits.kept", per_cent(kept, all, 0)));
}

}  // namespace

void score_section(const Exhibit& exhibit) {
  const scene::DigitTask& task = exhibit.task();
  const std::size_t tested = task.test.labels.size();
  const std::size_t errors = data::count_errors(task.test.labels, exhibit.model.predictions);
  const std::size_t kept = exhibit.model.classifier.support.size();
  const Box row = next_row(tile_height);
  tile(row.column(0, 2, 6), "digits.accuracy", tested > 0 ? per_cent(tested - errors, tested, 1) : "–");
  tile(row.column(1, 2, 6), "digits.support", std::to_string(kept), tr("solution.of", task.training.size()));
  kept_bar(kept, task.training.size());
  readout("digits.dimensions", std::to_string(task.training.x.features()));
  readout("digits.test_errors", tr("digits.count_of", errors, tested));
  if (exhibit.has_many_classes()) {
    readout("digits.pairs", std::to_string(exhibit.model.pairs.size()));
    next_row(0, 4);
    paragraph("digits.sides", tr(exhibit.reading ? "digits.closest_pair" : "digits.some_pair", exhibit.side_name(true),
                                 exhibit.side_name(false)));
    return;
  }
  const svm::Solution& solution = exhibit.pair.solution;
  readout("digits.training_errors",
          tr("digits.count_of", scene::census_of(exhibit.pair).misclassified, task.training.size()));
  readout("digits.dual", text::figure(solution.dual, 6));
  readout("digits.bias", text::fixed(solution.model.b(), 5));
  next_row(0, 4);
  paragraph("digits.sides", tr("digits.sides", exhibit.side_name(true), exhibit.side_name(false)));
}

void digit_confusion_section(const Exhibit& exhibit) {
  const scene::DigitTask& task = exhibit.task();
  if (task.test.labels.empty()) return;
  std::vector<ClassKey> classes;
  for (std::size_t label = 0; label < task.class_digits.size(); ++label) {
    const std::string name = exhibit.name(label);
    classes.push_back({.name = name,
                       .title = name,
                       .mark = name,
                       .colour = exhibit.has_many_classes() ? theme().ink : side_colour(label == 1)});
  }
  heading("digits.confusion");
  confusion_matrix(data::confusion_matrix(task.test.labels, exhibit.model.predictions, classes.size()), classes);
}

void training_status(const scene::Recogniser& recogniser) {
  if (const std::optional<double> progress = recogniser.progress()) {
    verdict("digits.status", tr(recogniser.is_testing() ? "digits.testing" : "digits.training"), Tone::plain, progress);
  } else if (recogniser.model()) {
    const bool converged = recogniser.model()->status == svm::Status::converged;
    verdict("digits.status", tr(converged ? "digits.converged" : "digits.short"),
            converged ? Tone::good : Tone::warning);
  }
}

}  // namespace ui
