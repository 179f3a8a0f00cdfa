// `evaluator`. web/library/evaluator.ts has the types.
#include <emscripten/bind.h>

#include <algorithm>
#include <memory>

#include "bindings/common/request.hpp"
#include "data/evaluation.hpp"
#include "data/scaling.hpp"
#include "data/settings.hpp"

namespace bindings {
namespace {

struct HeldData {
  data::Dataset training;
  svm::Samples test;
};

/// A test class that training lacks gets a label that no model predicts.
svm::Samples relabelled(const data::Dataset& test, const std::vector<std::string>& classes) {
  svm::Indices places;
  for (const std::string& name : test.classes) {
    places.push_back(static_cast<std::size_t>(std::ranges::find(classes, name) - classes.begin()));
  }
  return {.x = test.samples.x, .labels = svm::gather(places, test.samples.labels)};
}

val hold_data(const val& training, const val& test) {
  return outcome(dataset_from(training).and_then([&](const data::Dataset& dataset) {
    return (test.isUndefined() ? data::Dataset() : dataset_from(test)).transform([&](const data::Dataset& held_out) {
      return val(std::make_shared<HeldData>(dataset, relabelled(held_out, dataset.classes)));
    });
  }));
}

val evaluation_to_js(const data::Evaluation& evaluation) {
  val object = val::object();
  object.set("status", std::string(data::status_names[std::to_underlying(evaluation.status)]));
  object.set("supportVectors", evaluation.support_vectors);
  object.set("trainingError", evaluation.training_error);
  if (evaluation.test_error) object.set("testError", *evaluation.test_error);
  if (evaluation.validation_error) object.set("validationError", *evaluation.validation_error);
  return object;
}

val evaluate(const HeldData& held, const val& options, bool standardise, std::size_t folds, std::uint32_t fold_seed) {
  // The default γ depends on the values that the kernel sees.
  data::Dataset seen = held.training;
  if (standardise) seen.samples.x = data::fit_scaling(seen.samples.x).apply(seen.samples.x);
  return outcome(settings_from(options, seen)
                     .and_then([&](const svm::Settings& settings) {
                       return data::evaluate(held.training.samples, held.test,
                                             {settings, standardise, folds, fold_seed});
                     })
                     .transform(evaluation_to_js));
}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluate) {
  emscripten::function("holdData", &hold_data);
  emscripten::class_<HeldData>("HeldData")
      .smart_ptr<std::shared_ptr<HeldData>>("HeldDataHandle")
      .function("evaluate", &evaluate);
}

}  // namespace bindings
