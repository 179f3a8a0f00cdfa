// A classifier lives in JavaScript as plain data, where the garbage collector can free it, and comes back for each use.
#pragma once

#include "bindings/common/js.hpp"
#include "svm/classifier.hpp"

namespace bindings {

val to_js(const svm::Classifier& classifier);
svm::Classifier classifier_from(const val& object);

}  // namespace bindings
