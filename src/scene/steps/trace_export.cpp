#include "scene/steps/trace_export.hpp"

namespace scene {

TraceExport::TraceExport(const svm::PairProblem& pair, const Stepping& stepping)
    : rows_(pair.rows), run_(pair, stepping) {
  // The names of the library's step records.
  for (const char* name : {"step", "i", "j", "errorI", "errorJ", "eta", "low", "high", "unclipped", "alphaI", "alphaJ",
                           "b", "objective"}) {
    writer_.cell(name);
  }
  writer_.end_row();
}

bool TraceExport::run(svm::Work budget) {
  constexpr svm::Work writing_a_line = 100'000;
  for (; const std::optional<svm::Attempt> next = run_.find_step(budget); budget -= writing_a_line) {
    run_.take(*next);
    const svm::Step& step = next->step;
    for (const std::size_t count : {run_.steps(), rows_[step.i.index], rows_[step.j.index]})
      writer_.cell(static_cast<double>(count));
    for (const double value : {step.i.error, step.j.error, step.eta, step.low, step.high, step.unclipped, step.alpha_i,
                               step.alpha_j, next->b, run_.stepper().state().objective}) {
      writer_.cell(value);
    }
    writer_.end_row();
  }
  return run_.ended();
}

}  // namespace scene
