#include "data/write/tables.hpp"

#include <algorithm>

#include "data/write/csv.hpp"

namespace data {
namespace {

void write_point_header(CsvWriter& csv, const Dataset& dataset) {
  for (std::size_t k = 0; k < dataset.samples.x.features(); ++k) csv.cell(feature_name(dataset, k));
  csv.cell("class");
}

void write_point(CsvWriter& csv, const Dataset& dataset, std::size_t row) {
  for (const double value : dataset.samples.x[row]) csv.cell(value);
  csv.cell(dataset.classes[dataset.samples.labels[row]]);
}

LongText begin_table(CsvWriter& header, const Dataset& dataset) {
  header.end_row();
  const bool marked =
      needs_byte_order_mark(header.rows()) || std::ranges::any_of(dataset.classes, needs_byte_order_mark);
  return LongText().add(std::string(marked ? byte_order_mark : "") + header.rows());
}

std::string alpha_row(const Dataset& dataset, const svm::TrainedPair& pair, std::size_t k) {
  const double y = pair.problem.y[k];
  const double f = pair.solution.decisions[k];
  CsvWriter csv;
  write_point(csv.cell(static_cast<double>(pair.rows[k])), dataset, pair.rows[k]);
  csv.cell(dataset.classes[y > 0 ? pair.classes.negative : pair.classes.positive]).cell(y);
  csv.cell(pair.solution.alphas[k]).cell(pair.problem.upper[k]).cell(f).cell(std::max(0.0, 1 - (y * f))).end_row();
  return csv.rows();
}

}  // namespace

LongText points_csv(const Dataset& dataset) {
  CsvWriter header;
  write_point_header(header, dataset);
  return begin_table(header, dataset).add_lines(dataset.samples.size(), [&dataset](std::size_t row) {
    CsvWriter csv;
    write_point(csv, dataset, row);
    csv.end_row();
    return csv.rows();
  });
}

LongText alphas_csv(const Dataset& dataset, std::span<const svm::TrainedPair> pairs) {
  CsvWriter header;
  write_point_header(header.cell("row"), dataset);
  header.cell("against").cell("y").cell("alpha").cell("C").cell("f").cell("slack");
  LongText table = begin_table(header, dataset);
  for (const svm::TrainedPair& pair : pairs) {
    table.add_lines(pair.rows.size(), [&dataset, &pair](std::size_t k) { return alpha_row(dataset, pair, k); });
  }
  return table;
}

}  // namespace data
