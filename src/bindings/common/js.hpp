// Values to and from JavaScript. Everything is copied, so no caller ever has anything to free.
#pragma once

#include <emscripten/val.h>

#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "text/message.hpp"

namespace bindings {

using emscripten::val;

/// A Float64Array or Uint32Array of its own: a view would dangle when the memory grows.
template <typename Number>
val typed_array(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

template <typename Number>
std::vector<Number> numbers(const val& array) {
  return emscripten::convertJSArrayToNumberVector<Number>(array);
}

inline std::vector<std::string> strings(const val& array) { return emscripten::vecFromJSArray<std::string>(array); }

template <typename Item>
val array_of(const std::vector<Item>& items, auto convert) {
  val array = val::array();
  for (const Item& item : items) array.call<void>("push", convert(item));
  return array;
}

inline val string_array(const std::vector<std::string>& items) {
  return array_of(items, [](const std::string& item) { return val(item); });
}

/// `{ value }` or `{ error }`. TypeScript throws the error, as a throw from here would skip the destructors.
template <typename Value>
val outcome(const text::Result<Value>& result) {
  val object = val::object();
  if (!result) {
    object.set("error", text::render(result.error()));
  } else if constexpr (!std::is_void_v<Value>) {
    object.set("value", *result);
  }
  return object;
}

}  // namespace bindings
