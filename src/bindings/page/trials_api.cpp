// Hands the trials of the running batch to web/page/trials.ts, which has the types, and takes their results.
#include <emscripten/bind.h>

#include <algorithm>

#include "bindings/common/request.hpp"
#include "bindings/page/page.hpp"
#include "data/dataset.hpp"
#include "data/settings.hpp"

namespace bindings {
namespace {

/// A ticket names one unbroken run of one batch, so that a late result can never land in another.
/// It is 0 while none runs.
std::size_t batch_ticket() {
  static std::weak_ptr<scene::Batch> known;
  static std::size_t ticket = 0;
  const std::shared_ptr<scene::Batch> batch = page().session().running_batch();
  if (batch && batch != known.lock()) {
    batch->recall();
    ++ticket;
  }
  known = batch;
  return batch ? ticket : 0;
}

/// All but the values, which come a slice at a time. Classes go by their numbers, which keeps their order.
val outline_of(const svm::Samples& samples) {
  val object = val::object();
  object.set("features", samples.x.features());
  object.set("labels", typed_array(samples.labels));
  object.set("names", array_of(svm::all_indices(data::limits::classes),
                               [](std::size_t label) { return val(std::to_string(label)); }));
  return object;
}

val trial_to_js(const data::Trial& trial) {
  const svm::Settings& settings = trial.settings;
  val weights = val::object();
  for (std::size_t label = 0; label < settings.class_weights.size(); ++label) {
    weights.set(std::to_string(label), settings.class_weights[label]);
  }
  val object = val::object();
  object.set("kernel", std::string(data::kernel_names[std::to_underlying(settings.kernel.kind)]));
  object.set("C", settings.cost);
  object.set("gamma", settings.kernel.gamma);
  object.set("degree", settings.kernel.degree);
  object.set("coef0", settings.kernel.coef0);
  object.set("classWeights", weights);
  object.set("tolerance", settings.options.tolerance);
  object.set("maxSteps", static_cast<double>(settings.options.max_steps));
  if (settings.rule) object.set("rule", std::string(data::rule_names[std::to_underlying(*settings.rule)]));
  object.set("seed", static_cast<double>(settings.seed));
  object.set("standardise", trial.standardise);
  object.set("folds", trial.folds);
  object.set("foldSeed", static_cast<double>(trial.fold_seed));
  return object;
}

scene::Batch* batch_with(std::size_t ticket) {
  return batch_ticket() == ticket ? page().session().running_batch().get() : nullptr;
}

val batch_outline(bool test) {
  const scene::Batch& batch = *page().session().running_batch();
  return outline_of(test ? batch.test() : batch.training());
}

/// Nothing once that batch has stopped.
val batch_values(std::size_t ticket, bool test, std::size_t first_row, std::size_t rows) {
  const scene::Batch* batch = batch_with(ticket);
  if (!batch) return val::undefined();
  const svm::Points& x = (test ? batch->test() : batch->training()).x;
  return typed_array(x.subset(svm::index_range(first_row, std::min(rows, x.size() - first_row))).coordinates());
}

val take_trial(std::size_t ticket) {
  scene::Batch* batch = batch_with(ticket);
  const std::optional<std::size_t> index = batch ? batch->take() : std::nullopt;
  if (!index) return val::undefined();
  val object = val::object();
  object.set("index", *index);
  object.set("trial", trial_to_js(batch->trials()[*index]));
  return object;
}

scene::Batch::Outcome outcome_from(const val& result) {
  if (result.isString()) return std::unexpected(result.as<std::string>());
  const auto share = [&](const char* name) {
    return result[name].isNumber() ? std::optional(result[name].as<double>()) : std::nullopt;
  };
  const auto status = std::ranges::find(data::status_names, result["status"].as<std::string>());
  return data::Evaluation{.status = static_cast<svm::Status>(status - data::status_names.begin()),
                          .support_vectors = result["supportVectors"].as<std::size_t>(),
                          .training_error = result["trainingError"].as<double>(),
                          .test_error = share("testError"),
                          .validation_error = share("validationError")};
}

void deliver_trial(std::size_t ticket, std::size_t index, const val& result) {
  if (scene::Batch* batch = batch_with(ticket)) batch->deliver(index, outcome_from(result));
}

void stop_batch(std::size_t ticket, std::string cause) {
  if (scene::Batch* batch = batch_with(ticket)) batch->stop(std::move(cause));
}

}  // namespace

EMSCRIPTEN_BINDINGS(trials) {
  emscripten::function("batchTicket", &batch_ticket);
  emscripten::function("batchOutline", &batch_outline);
  emscripten::function("batchValues", &batch_values);
  emscripten::function("takeTrial", &take_trial);
  emscripten::function("deliverTrial", &deliver_trial);
  emscripten::function("stopBatch", &stop_batch);
}

}  // namespace bindings
