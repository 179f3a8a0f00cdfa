#include "data/write/tables.hpp"

#include <algorithm>

#include "data/write/csv.hpp"

namespace data {
namespace {

void write_point_header(CsvWriter& csv, const Dataset& dataset) {
  for (std::size_t k = 0; k < dataset.samples.x.features(); ++k) {
    csv.cell(dataset.features.empty() ? "x" + std::to_string(k + 1) : dataset.features[k]);
  }
  csv.cell("class");
}

void write_point(CsvWriter& csv, const Dataset& dataset, std::size_t row) {
  for (const double value : dataset.samples.x[row]) csv.cell(value);
  csv.cell(dataset.classes[dataset.samples.labels[row]]);
}

}  // namespace

std::string points_csv(const Dataset& dataset) {
  CsvWriter csv;
  write_point_header(csv, dataset);
  csv.end_row();
  for (std::size_t row = 0; row < dataset.samples.size(); ++row) {
    write_point(csv, dataset, row);
    csv.end_row();
  }
  return csv.contents();
}

std::string alphas_csv(const Dataset& dataset, std::span<const svm::TrainedPair> pairs) {
  CsvWriter csv;
  write_point_header(csv.cell("row"), dataset);
  csv.cell("against").cell("y").cell("alpha").cell("C").cell("f").cell("slack").end_row();
  for (const svm::TrainedPair& pair : pairs) {
    for (std::size_t k = 0; k < pair.rows.size(); ++k) {
      const double y = pair.problem.y[k];
      const double f = pair.solution.decisions[k];
      write_point(csv.cell(static_cast<double>(pair.rows[k])), dataset, pair.rows[k]);
      csv.cell(dataset.classes[y > 0 ? pair.classes.negative : pair.classes.positive]).cell(y);
      csv.cell(pair.solution.alphas[k]).cell(pair.problem.upper[k]).cell(f).cell(std::max(0.0, 1 - (y * f))).end_row();
    }
  }
  return csv.contents();
}

}  // namespace data
