// What the page's module and the library's both export. web/library/engine.ts has the types.
#include <emscripten/bind.h>

#include "bindings/common/js.hpp"
#include "data/dataset.hpp"

namespace bindings {
namespace {

std::string render_message(std::string key, const val& arguments) {
  return text::render({.key = std::move(key), .arguments = strings(arguments)});
}

val check_size(std::size_t rows, std::size_t features) { return outcome(data::check_size(rows, features)); }

}  // namespace

EMSCRIPTEN_BINDINGS(shared) {
  emscripten::function("defineMessage", &text::define);
  emscripten::function("message", &render_message);
  emscripten::function("checkSize", &check_size);
}

}  // namespace bindings
