#include "svm/classifier.hpp"

#include <algorithm>
#include <array>

#include "svm/kernel_rows.hpp"
#include "svm/model.hpp"

namespace svm {
namespace {

Model model_of(const Classifier& classifier, const Classifier::Voter& voter) {
  Model model;
  model.space = classifier.space;
  model.support = classifier.support.x.subset(voter.terms);
  model.coefficients = voter.coefficients;
  model.shifted_bias = voter.shifted_bias;
  return model;
}

}  // namespace

Indices Samples::class_sizes() const {
  Indices sizes(labels.empty() ? 0 : std::ranges::max(labels) + 1);
  for (const std::size_t label : labels) ++sizes[label];
  return sizes;
}

std::vector<double> Classifier::decisions(const Points& points) const {
  std::vector<double> values(points.size() * voters.size());
  if (voters.size() == 1 || space.kernel.kind == KernelKind::linear) {
    for (std::size_t v = 0; v < voters.size(); ++v) {
      const std::vector<double> column = model_of(*this, voters[v]).decision(points);
      for (std::size_t i = 0; i < column.size(); ++i) values[(i * voters.size()) + v] = column[i];
    }
    return values;
  }
  const KernelRows<double> evaluator(space, support.x);
  std::vector<double> buffer(rows_at_once * evaluator.row_size());
  std::array<double*, rows_at_once> rows{};
  for (std::size_t r = 0; r < rows_at_once; ++r) rows[r] = buffer.data() + (r * evaluator.row_size());
  for (std::size_t first = 0; first < points.size(); first += rows_at_once) {
    const std::size_t count = std::min(rows_at_once, points.size() - first);
    std::array<Point, rows_at_once> block;
    for (std::size_t r = 0; r < count; ++r) block[r] = points[first + r];
    evaluator.compute(std::span(block).first(count), rows);
    for (std::size_t r = 0; r < count; ++r) {
      for (std::size_t v = 0; v < voters.size(); ++v) {
        const Voter& voter = voters[v];
        double sum = voter.shifted_bias;
        for (std::size_t t = 0; t < voter.terms.size(); ++t) sum += voter.coefficients[t] * rows[r][voter.terms[t]];
        values[((first + r) * voters.size()) + v] = sum;
      }
    }
  }
  return values;
}

std::size_t Classifier::winner(std::span<const double> decisions) const {
  Indices votes(voters.back().classes.positive + 1);
  for (std::size_t v = 0; v < voters.size(); ++v) {
    ++votes[decisions[v] >= 0 ? voters[v].classes.positive : voters[v].classes.negative];
  }
  return static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin());
}

Indices Classifier::predict(const Points& points) const {
  // In slices, as 32 classes make 496 decisions for each point.
  constexpr std::size_t slice = 4096;
  const Indices rows = all_indices(points.size());
  Indices labels;
  for (std::size_t first = 0; first < rows.size(); first += slice) {
    const std::vector<double> values =
        decisions(points.subset(std::span(rows).subspan(first, std::min(slice, rows.size() - first))));
    for (std::size_t k = 0; k < values.size(); k += voters.size()) {
      labels.push_back(winner(std::span(values).subspan(k, voters.size())));
    }
  }
  return labels;
}

double Classifier::b(const Voter& voter) const { return model_of(*this, voter).b(); }

}  // namespace svm
