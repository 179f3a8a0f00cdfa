#include "data/write/libsvm.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <utility>

#include "data/settings.hpp"
#include "text/numbers.hpp"

namespace data {
namespace {

std::string sparse_entries(svm::Point x) {
  std::string entries;
  for (std::size_t k = 0; k < x.size(); ++k) {
    if (x[k] != 0) entries += ' ' + std::to_string(k + 1) + ':' + text::exact(x[k]);
  }
  return entries;
}

std::string kernel_lines(const svm::Kernel& kernel) {
  using enum svm::KernelKind;
  std::string lines = "kernel_type " + std::string(kernel_names[std::to_underlying(kernel.kind)]) + '\n';
  if (kernel.kind == polynomial) lines += "degree " + std::to_string(kernel.degree) + '\n';
  if (kernel.kind != linear) lines += "gamma " + text::exact(kernel.gamma) + '\n';
  if (kernel.kind == polynomial || kernel.kind == sigmoid) lines += "coef0 " + text::exact(kernel.coef0) + '\n';
  return lines;
}

/// A class without training rows is in no pair, and LIBSVM must not hear of it.
svm::Indices voting_classes(const svm::Classifier& classifier) {
  svm::Indices classes{classifier.voters[0].classes.negative};
  for (const svm::Classifier::Voter& voter : classifier.voters) {
    if (voter.classes.negative == classes[0]) classes.push_back(voter.classes.positive);
  }
  return classes;
}

/// For each support vector, its coefficient against each of the other classes.
svm::Points coefficient_rows(const svm::Classifier& classifier, const svm::Indices& voting) {
  const std::size_t others = voting.size() - 1;
  std::vector<double> rows(classifier.support.size() * others);
  for (const svm::Classifier::Voter& voter : classifier.voters) {
    const auto first = static_cast<std::size_t>(std::ranges::find(voting, voter.classes.negative) - voting.begin());
    const auto second = static_cast<std::size_t>(std::ranges::find(voting, voter.classes.positive) - voting.begin());
    for (std::size_t t = 0; t < voter.terms.size(); ++t) {
      const bool of_first = classifier.support.labels[voter.terms[t]] == voter.classes.negative;
      rows[(voter.terms[t] * others) + (of_first ? second - 1 : first)] = -voter.coefficients[t];
    }
  }
  return {others, std::move(rows)};
}

}  // namespace

std::vector<int> libsvm_labels(const std::vector<std::string>& classes) {
  std::vector<int> own;
  std::vector<int> places;
  for (const std::string& name : classes) {
    places.push_back(static_cast<int>(places.size()));
    const double number = text::parse_number(name).value_or(NAN);
    if (!(number == std::floor(number) && std::abs(number) <= INT_MAX)) continue;
    if (!std::ranges::contains(own, static_cast<int>(number))) own.push_back(static_cast<int>(number));
  }
  return own.size() == classes.size() ? own : places;
}

// LIBSVM gives a pair's vote to its first class if its decision value is above 0, and a tie of votes to the first
// class. With the classes in our order and −f as that value, every tie falls as it does here: so coefficients are −αy,
// and rho is b.
LongText libsvm_model(const svm::Classifier& classifier, const std::vector<std::string>& classes) {
  const svm::Indices voting = voting_classes(classifier);
  const std::vector<int> labels = libsvm_labels(classes);
  const svm::Samples& support = classifier.support;
  std::string file = "svm_type c_svc\n" + kernel_lines(classifier.space.kernel);
  file += "nr_class " + std::to_string(voting.size()) + "\ntotal_sv " + std::to_string(support.size()) + "\nrho";
  for (const svm::Classifier::Voter& voter : classifier.voters) file += ' ' + text::exact(classifier.b(voter));
  file += "\nlabel";
  for (const std::size_t k : voting) file += ' ' + std::to_string(labels[k]);
  file += "\nnr_sv";
  for (const std::size_t k : voting) file += ' ' + std::to_string(std::ranges::count(support.labels, k));
  file += "\nSV\n";

  svm::Indices by_class = svm::all_indices(support.size());
  std::ranges::stable_sort(by_class, {}, [&](std::size_t row) { return support.labels[row]; });
  auto line = [x = support.x, by_class, coefficients = coefficient_rows(classifier, voting)](std::size_t k) {
    std::string words;
    for (const double coefficient : coefficients[by_class[k]]) words += text::exact(coefficient) + ' ';
    words.pop_back();
    return words + sparse_entries(x[by_class[k]]) + " \n";
  };
  LongText model;
  model.add(std::move(file)).add_lines(support.size(), std::move(line));
  return model;
}

LongText libsvm_data(const svm::Samples& samples, const std::vector<std::string>& classes) {
  return LongText().add_lines(samples.size(), [samples, labels = libsvm_labels(classes)](std::size_t i) {
    return std::to_string(labels[samples.labels[i]]) + sparse_entries(samples.x[i]) + '\n';
  });
}

// svm-scale maps each feature's two values to 0 and 1, and does not clip.
std::string libsvm_range(const Scaling& scaling) {
  std::string file = "x\n0 1\n";
  for (std::size_t k = 0; k < scaling.mean.size(); ++k) {
    file += std::to_string(k + 1) + ' ' + text::exact(scaling.mean[k]) + ' ' +
            text::exact(scaling.mean[k] + scaling.deviation[k]) + '\n';
  }
  return file;
}

}  // namespace data
