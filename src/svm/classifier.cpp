#include "svm/classifier.hpp"

#include <algorithm>
#include <cmath>

#include "svm/gram.hpp"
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

template <typename Real>
std::vector<double> decisions_in(const Classifier& classifier, const Points& points) {
  const auto& voters = classifier.voters;
  std::vector<double> values(points.size() * voters.size());
  if (points.empty()) return values;
  if (voters.size() == 1 || classifier.space.kernel.kind == KernelKind::linear) {
    for (std::size_t v = 0; v < voters.size(); ++v) {
      const std::vector<double> column = model_of(classifier, voters[v]).decision_in<Real>(points);
      for (std::size_t i = 0; i < column.size(); ++i) values[(i * voters.size()) + v] = column[i];
    }
    return values;
  }
  KernelRows<Real>(classifier.space, classifier.support.x).for_each_row(points, [&](std::size_t i, const Real* row) {
    for (std::size_t v = 0; v < voters.size(); ++v) {
      const Classifier::Voter& voter = voters[v];
      double sum = voter.shifted_bias;
      for (std::size_t t = 0; t < voter.terms.size(); ++t) sum += voter.coefficients[t] * row[voter.terms[t]];
      values[(i * voters.size()) + v] = sum;
    }
  });
  return values;
}

/// Whether no decision that is within its doubt of zero could change the winner.
bool is_settled(const Classifier& classifier, std::span<const double> decisions, std::span<const double> doubts) {
  const std::size_t winner = classifier.winner(decisions);
  bool all_sure = true;
  bool surely_beats_all = true;
  for (std::size_t v = 0; v < decisions.size(); ++v) {
    const ClassPair& classes = classifier.voters[v].classes;
    all_sure = all_sure && std::abs(decisions[v]) > doubts[v];
    if (winner == classes.positive) surely_beats_all = surely_beats_all && decisions[v] > doubts[v];
    if (winner == classes.negative) surely_beats_all = surely_beats_all && decisions[v] < -doubts[v];
  }
  return all_sure || surely_beats_all;
}

/// Decisions that give the right winners: taken in single precision, and again in double where that leaves a doubt.
std::vector<double> settled_decisions(const Classifier& classifier, const Points& points) {
  FeatureSpace space = classifier.space;
  space.widen_to(points);
  std::vector<double> doubts;
  for (const Classifier::Voter& voter : classifier.voters) {
    double weight = 0;
    for (const double coefficient : voter.coefficients) weight += std::abs(coefficient);
    doubts.push_back(weight * kernel_noise(space, Precision::single));
  }
  const auto [least, most] = std::ranges::minmax(doubts);
  // A point far outside the data makes the doubt large, and so does a large C.
  if (!fits_single(space) || least < 1e-20 || most > 0.5) return classifier.decisions(points);

  std::vector<double> values = decisions_in<float>(classifier, points);
  Indices unsure;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!is_settled(classifier, std::span(values).subspan(i * doubts.size(), doubts.size()), doubts))
      unsure.push_back(i);
  }
  const std::vector<double> exact = classifier.decisions(points.subset(unsure));
  for (std::size_t k = 0; k < unsure.size(); ++k) {
    std::copy_n(&exact[k * doubts.size()], doubts.size(), &values[unsure[k] * doubts.size()]);
  }
  return values;
}

}  // namespace

Indices Samples::class_sizes() const {
  Indices sizes(labels.empty() ? 0 : std::ranges::max(labels) + 1);
  for (const std::size_t label : labels) ++sizes[label];
  return sizes;
}

std::vector<ClassPair> class_pairs(const Samples& samples) {
  const Indices sizes = samples.class_sizes();
  std::vector<ClassPair> pairs;
  for (std::size_t first = 0; first < sizes.size(); ++first) {
    for (std::size_t second = first + 1; second < sizes.size(); ++second) {
      if (sizes[first] > 0 && sizes[second] > 0) pairs.push_back({.negative = first, .positive = second});
    }
  }
  return pairs;
}

std::vector<double> Classifier::decisions(const Points& points) const { return decisions_in<double>(*this, points); }

Indices Classifier::votes(std::span<const double> decisions) const {
  Indices counts(voters.back().classes.positive + 1);
  for (std::size_t v = 0; v < voters.size(); ++v) {
    ++counts[decisions[v] >= 0 ? voters[v].classes.positive : voters[v].classes.negative];
  }
  return counts;
}

std::size_t Classifier::winner(std::span<const double> decisions) const {
  const Indices counts = votes(decisions);
  return static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
}

Indices Classifier::predict(const Points& points) const {
  // In slices, as 32 classes make 496 decisions for each point.
  constexpr std::size_t slice = 4096;
  Indices labels;
  for (std::size_t first = 0; first < points.size(); first += slice) {
    const std::vector<double> values =
        settled_decisions(*this, points.subset(index_range(first, std::min(slice, points.size() - first))));
    for (std::size_t k = 0; k < values.size(); k += voters.size()) {
      labels.push_back(winner(std::span(values).subspan(k, voters.size())));
    }
  }
  return labels;
}

Model Classifier::model(const Voter& voter) const { return model_of(*this, voter); }

double Classifier::b(const Voter& voter) const { return model_of(*this, voter).b(); }

}  // namespace svm
