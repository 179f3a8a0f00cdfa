#include "data/evaluation.hpp"

#include <algorithm>

#include "data/metrics.hpp"
#include "data/scaling.hpp"
#include "data/settings.hpp"
#include "data/splits.hpp"

namespace data {
namespace {

struct Fit {
  std::optional<Scaling> scaling;
  svm::Classifier classifier;
  svm::Status status = svm::Status::running;

  svm::Indices predict(const svm::Points& x) const { return classifier.predict(scaling ? scaling->apply(x) : x); }
};

text::Result<Fit> fit(svm::Samples samples, const Trial& trial) {
  Fit result;
  if (trial.standardise) samples.x = result.scaling.emplace(fit_scaling(samples.x)).apply(samples.x);
  return check_trainable(samples, trial.settings).transform([&] {
    svm::Training training(samples, trial.settings);
    result.status = training.run(svm::no_pause);
    result.classifier = training.classifier();
    return result;
  });
}

text::Result<Evaluation> cross_validate(const svm::Samples& samples, const Trial& trial, Evaluation evaluation) {
  std::size_t errors = 0;
  for (const Split& fold : stratified_folds(samples, std::min(trial.folds, samples.size()), trial.fold_seed)) {
    const svm::Samples training = samples.subset(fold.training);
    const svm::Samples held_out = samples.subset(fold.test);
    // Holding out a class's only row can leave one class, which is then the answer to everything.
    svm::Indices predicted(held_out.size(), training.labels[0]);
    if (training.class_sizes()[training.labels[0]] < training.size()) {
      const text::Result<Fit> model = fit(training, trial);
      if (!model) return std::unexpected(model.error());
      if (evaluation.status == svm::Status::converged) evaluation.status = model->status;
      predicted = model->predict(held_out.x);
    }
    errors += count_errors(held_out.labels, predicted);
  }
  evaluation.validation_error = static_cast<double>(errors) / static_cast<double>(samples.size());
  return evaluation;
}

}  // namespace

text::Result<Evaluation> evaluate(const svm::Samples& training, const svm::Samples& test, const Trial& trial) {
  if (trial.folds == 1 || trial.folds > most_folds) return text::failure("evaluate.folds", most_folds);
  if (test.size() > 0 && test.x.features() != training.x.features()) {
    return text::failure("error.feature_count", training.x.features(), test.x.features());
  }
  const text::Result<Fit> model = fit(training, trial);
  if (!model) return std::unexpected(model.error());
  Evaluation evaluation;
  evaluation.status = model->status;
  evaluation.support_vectors = model->classifier.support.size();
  evaluation.training_error = error_rate(training.labels, model->predict(training.x));
  if (test.size() > 0) evaluation.test_error = error_rate(test.labels, model->predict(test.x));
  return trial.folds == 0 ? evaluation : cross_validate(training, trial, evaluation);
}

}  // namespace data
