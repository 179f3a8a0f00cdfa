#include "bindings/library/classifier_js.hpp"

#include "bindings/common/request.hpp"

namespace bindings {

val to_js(const svm::Classifier& classifier) {
  const svm::Kernel& kernel = classifier.space.kernel;
  val object = val::object();
  object.set("kind", static_cast<int>(kernel.kind));
  object.set("gamma", kernel.gamma);
  object.set("degree", kernel.degree);
  object.set("coef0", kernel.coef0);
  object.set("origin", typed_array(classifier.space.origin));
  object.set("squaredRadius", classifier.space.squared_radius);
  object.set("support", to_js(classifier.support.x));
  object.set("labels", typed_array(classifier.support.labels));
  object.set("voters", array_of(classifier.voters, [](const svm::Classifier::Voter& voter) {
               val entry = val::object();
               entry.set("negative", voter.classes.negative);
               entry.set("positive", voter.classes.positive);
               entry.set("terms", typed_array(voter.terms));
               entry.set("coefficients", typed_array(voter.coefficients));
               entry.set("shiftedBias", voter.shifted_bias);
               return entry;
             }));
  return object;
}

svm::Classifier classifier_from(const val& object) {
  svm::Classifier classifier;
  classifier.space.kernel = {.kind = static_cast<svm::KernelKind>(object["kind"].as<int>()),
                             .gamma = object["gamma"].as<double>(),
                             .degree = object["degree"].as<int>(),
                             .coef0 = object["coef0"].as<double>()};
  classifier.space.origin = numbers<double>(object["origin"]);
  classifier.space.squared_radius = object["squaredRadius"].as<double>();
  classifier.support = {.x = points_from(object["support"]), .labels = numbers<std::size_t>(object["labels"])};
  for (const val& entry : emscripten::vecFromJSArray<val>(object["voters"])) {
    classifier.voters.push_back(
        {.classes = {.negative = entry["negative"].as<std::size_t>(), .positive = entry["positive"].as<std::size_t>()},
         .terms = numbers<std::size_t>(entry["terms"]),
         .coefficients = numbers<double>(entry["coefficients"]),
         .shifted_bias = entry["shiftedBias"].as<double>()});
  }
  return classifier;
}

}  // namespace bindings
