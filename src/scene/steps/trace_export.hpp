#pragma once

#include <string>

#include "data/write/csv.hpp"
#include "scene/steps/run.hpp"

namespace scene {

/// Runs again from α = 0, and writes a line of CSV for each step.
class TraceExport {
 public:
  TraceExport(const svm::PairProblem& pair, const Stepping& stepping);

  /// True when it is complete.
  bool run(svm::Work budget);
  std::string csv() const { return writer_.contents(); }

 private:
  svm::Indices rows_;
  Run run_;
  data::CsvWriter writer_;
};

}  // namespace scene
