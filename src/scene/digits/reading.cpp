#include "scene/digits/reading.hpp"

#include <algorithm>
#include <limits>

namespace scene {

Reading read_image(const DigitModel& model, const data::Image& image) {
  const svm::Points x = data::points_of(std::array{&image});
  const std::vector<double> decisions = model.classifier.decisions(x);
  Reading reading;
  reading.winner = model.classifier.winner(decisions);
  reading.votes = model.classifier.votes(decisions);
  reading.votes.resize(model.task.class_digits.size());
  double least_lead = std::numeric_limits<double>::infinity();
  for (std::size_t k = 0; k < model.pairs.size(); ++k) {
    const auto [negative, positive] = model.pairs[k].classes;
    const double lead = reading.winner == positive ? decisions[k] : -decisions[k];
    if ((reading.winner != positive && reading.winner != negative) || lead >= least_lead) continue;
    least_lead = lead;
    reading.pair = k;
  }
  reading.decision = decisions[reading.pair];
  reading.terms = terms_at(model.pairs[reading.pair], x[0]);
  return reading;
}

std::optional<std::size_t> next_test_image(const DigitTask& task, std::optional<std::size_t> specimen) {
  const Specimens& test = task.test;
  std::vector<svm::Indices> by_class(task.class_digits.size());
  for (std::size_t k = 0; k < test.labels.size(); ++k) by_class[test.labels[k]].push_back(test.specimens[k]);
  svm::Indices order;
  for (std::size_t turn = 0; order.size() < test.labels.size(); ++turn) {
    for (const svm::Indices& images : by_class) {
      if (turn < images.size()) order.push_back(images[turn]);
    }
  }
  return next_after(order, specimen);
}

std::optional<std::size_t> next_after(const svm::Indices& specimens, std::optional<std::size_t> specimen) {
  if (specimens.empty()) return std::nullopt;
  const auto found = std::ranges::find(specimens, specimen);
  return specimens.end() - found > 1 ? found[1] : specimens.front();
}

}  // namespace scene
