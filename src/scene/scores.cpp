#include "scene/scores.hpp"

#include <algorithm>
#include <utility>

namespace scene {

Scoring::Scoring(std::shared_ptr<const Trained> trained, const svm::TrainedPair& pair) {
  const Prepared& data = *trained->data;
  scores_.pair = &pair;
  scores_.predicted.resize(data.scaled.size());
  scores_.decisions.resize(data.scaled.size());
  // A lone pair already knows f at its own rows.
  waiting_ = trained->pairs.size() == 1 ? data.test_rows : svm::all_indices(data.scaled.size());
  for (std::size_t k = 0; k < pair.rows.size(); ++k) {
    const double f = pair.solution.decisions[k];
    scores_.decisions[pair.rows[k]] = f;
    scores_.predicted[pair.rows[k]] = f >= 0 ? pair.classes.positive : pair.classes.negative;
  }
  scores_.trained = std::move(trained);
}

std::shared_ptr<const Scores> Scoring::run(svm::Work budget) {
  const Trained& trained = *scores_.trained;
  const svm::Work each = svm::kernel_work(scores_.pair->problem, trained.classifier.support.size() + 1) *
                         static_cast<svm::Work>(trained.data->all.classes.size());
  // Fewer rows would not fill the vector lanes.
  const auto slice =
      std::min(waiting_.size(), static_cast<std::size_t>(std::clamp<svm::Work>(budget / each, 16, 1024)));
  predict({waiting_.end() - static_cast<std::ptrdiff_t>(slice), waiting_.end()});
  waiting_.resize(waiting_.size() - slice);
  if (!waiting_.empty()) return nullptr;
  count();
  return std::make_shared<const Scores>(std::move(scores_));
}

void Scoring::predict(const svm::Indices& rows) {
  const Trained& trained = *scores_.trained;
  const std::vector<double> decisions = trained.classifier.decisions(trained.data->scaled.x.subset(rows));
  const std::size_t voters = trained.pairs.size();
  for (std::size_t k = 0; k < rows.size(); ++k) {
    const std::span own = std::span(decisions).subspan(k * voters, voters);
    scores_.predicted[rows[k]] = trained.classifier.winner(own);
    scores_.decisions[rows[k]] = own[static_cast<std::size_t>(scores_.pair - trained.pairs.data())];
  }
}

void Scoring::count() {
  const Prepared& data = *scores_.trained->data;
  const auto actual = [&](const svm::Indices& rows) { return svm::gather(data.scaled.labels, rows); };
  const auto predicted = [&](const svm::Indices& rows) { return svm::gather(scores_.predicted, rows); };
  scores_.training_errors = data::count_errors(actual(data.training_rows), predicted(data.training_rows));
  scores_.test_errors = data::count_errors(actual(data.test_rows), predicted(data.test_rows));
  if (data.test_rows.empty() && data.all.classes.size() == 2) return;

  svm::Indices rows = data.test_rows.empty() ? data.training_rows : data.test_rows;
  scores_.confusion = data::confusion_matrix(actual(rows), predicted(rows), data.all.classes.size());
  const svm::ClassPair classes = scores_.pair->classes;
  std::erase_if(rows, [&](std::size_t row) { return !is_in(classes, data.scaled.labels[row]); });
  scores_.roc = data::roc_curve(actual(rows), svm::gather(scores_.decisions, rows), classes.positive);
}

}  // namespace scene
