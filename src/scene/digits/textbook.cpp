#include "scene/digits/textbook.hpp"

namespace scene {

DigitSetup with_textbook_row(DigitSetup setup, std::size_t row) {
  const bool linear = row == textbook_widths.size();
  setup.kernel.kind = linear ? svm::KernelKind::linear : svm::KernelKind::rbf;
  if (!linear) setup.kernel.gamma = gamma_of_k1(textbook_widths[row]);
  setup.cost = textbook_cost;
  return setup;
}

Batch textbook_batch(const DigitTask& task) {
  // The book's own, and one tight enough to settle which α are 0.
  constexpr double textbook_tolerance = 1e-4;
  constexpr double exact_tolerance = 1e-7;
  std::vector<data::Trial> trials(2 * textbook_rows);
  for (std::size_t k = 0; k < trials.size(); ++k) {
    const DigitSetup setup = with_textbook_row({}, k % textbook_rows);
    svm::Settings& settings = trials[k].settings;
    settings.kernel = setup.kernel;
    settings.cost = setup.cost;
    settings.options.tolerance = k < textbook_rows ? exact_tolerance : textbook_tolerance;
    if (k >= textbook_rows) settings.rule = svm::Rule::textbook;
  }
  return {task.training, {.x = task.points(task.test.specimens), .labels = task.test.labels}, std::move(trials)};
}

}  // namespace scene
