// A model's `toLibsvm`.
#include <emscripten/bind.h>

#include "bindings/library/classifier_js.hpp"
#include "data/write/libsvm.hpp"

namespace bindings {
namespace {

std::string to_libsvm(const val& model, const val& classes) {
  return data::libsvm_model(classifier_from(model), strings(classes)).rest();
}

}  // namespace

EMSCRIPTEN_BINDINGS(write) { emscripten::function("toLibsvm", &to_libsvm); }

}  // namespace bindings
