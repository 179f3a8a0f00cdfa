// `train`, `steps` and a model's methods. web/library/engine.ts has the types.
#include <emscripten/bind.h>

#include <memory>

#include "bindings/common/request.hpp"
#include "bindings/library/classifier_js.hpp"
#include "data/settings.hpp"

namespace bindings {
namespace {

/// Calls `use` with checked data and settings.
val with_request(const val& packed, const val& options, auto use) {
  return outcome(dataset_from(packed).and_then([&](const data::Dataset& dataset) {
    return settings_from(options, dataset).and_then([&](const svm::Settings& settings) {
      return data::check_trainable(dataset.samples, settings).and_then([&] { return use(dataset, settings); });
    });
  }));
}

val two_class_figures(const svm::Solution& solution) {
  val figures = val::object();
  figures.set("alphas", typed_array(solution.alphas));
  figures.set("b", solution.model.b());
  if (solution.model.space.kernel.kind == svm::KernelKind::linear) figures.set("w", typed_array(solution.model.w()));
  figures.set("margin", solution.margin());
  figures.set("objective", solution.dual);
  figures.set("gap", solution.primal - solution.dual);
  return figures;
}

val train(const val& packed, const val& options) {
  return with_request(packed, options, [](const data::Dataset& dataset, const svm::Settings& settings) {
    svm::Training training(dataset.samples, settings);
    const svm::Status status = training.run(svm::no_pause);
    val result = val::object();
    result.set("status", std::string(data::status_names[std::to_underlying(status)]));
    result.set("steps", static_cast<double>(training.steps()));
    result.set("classes", string_array(dataset.classes));
    result.set("classifier", to_js(training.classifier()));
    result.set("objectives",
               array_of(training.pairs(), [](const svm::TrainedPair& pair) { return pair.solution.dual; }));
    if (training.pairs().size() == 1) result.set("figures", two_class_figures(training.pairs()[0].solution));
    return text::Result<val>(result);
  });
}

/// Calls `use` with a classifier and checked rows.
val with_rows(const val& model, const val& packed, auto use) {
  const svm::Classifier classifier = classifier_from(model);
  const svm::Points points = points_from(packed);
  if (!points.empty() && points.features() != classifier.space.origin.size()) {
    return outcome<val>(text::failure("error.feature_count", classifier.space.origin.size(), points.features()));
  }
  return outcome(data::check_values(points).transform([&] { return typed_array(use(classifier, points)); }));
}

val predict(const val& model, const val& packed) {
  return with_rows(model, packed,
                   [](const auto& classifier, const auto& points) { return classifier.predict(points); });
}

val decision(const val& model, const val& packed) {
  return with_rows(model, packed,
                   [](const auto& classifier, const auto& points) { return classifier.decisions(points); });
}

val start_steps(const val& packed, const val& options) {
  return with_request(
      packed, options, [](const data::Dataset& dataset, const svm::Settings& settings) -> text::Result<val> {
        if (dataset.classes.size() != 2)
          return text::failure("error.two_classes_only", "steps", dataset.classes.size());
        const svm::FeatureSpace space(settings.kernel, dataset.samples.x);
        return val(std::make_shared<svm::Stepper>(svm::pair_problem(dataset.samples, {}, settings, space).problem,
                                                  settings.options, settings.rule.value_or(svm::Rule::second_order),
                                                  settings.seed));
      });
}

val next_record(svm::Stepper& stepper) {
  const std::optional<svm::Attempt> taken = stepper.step();
  if (!taken) return val::undefined();
  const svm::Step& step = taken->step;
  val record = val::object();
  record.set("i", step.i.index);
  record.set("j", step.j.index);
  record.set("errorI", step.i.error);
  record.set("errorJ", step.j.error);
  record.set("eta", step.eta);
  record.set("low", step.low);
  record.set("high", step.high);
  record.set("unclipped", step.unclipped);
  record.set("alphaI", step.alpha_i);
  record.set("alphaJ", step.alpha_j);
  record.set("b", taken->b);
  record.set("objective", stepper.state().objective);
  return record;
}

}  // namespace

EMSCRIPTEN_BINDINGS(train) {
  emscripten::function("train", &train);
  emscripten::function("predict", &predict);
  emscripten::function("decision", &decision);
  emscripten::function("startSteps", &start_steps);
  // embind frees an object behind a smart pointer when JavaScript drops it.
  emscripten::class_<svm::Stepper>("Stepper")
      .smart_ptr<std::shared_ptr<svm::Stepper>>("StepperHandle")
      .function("next", &next_record);
}

}  // namespace bindings
