// Brings images to the Digits view. web/page/digits.ts has the types.
#include <emscripten/bind.h>

#include "bindings/common/request.hpp"
#include "bindings/page/page.hpp"
#include "data/digits/packed.hpp"

namespace bindings {
namespace {

val receive_mnist(const val& bytes) {
  return outcome(data::unpack_mnist(numbers<std::uint8_t>(bytes)).transform([](data::Collection images) {
    page().session().digit_library.mnist = std::make_shared<const data::Collection>(std::move(images));
  }));
}

void show_own_digits(data::Collection images) {
  scene::Session& session = page().session();
  scene::Scene scene = session.scene();
  // A link that was made with a file has been waiting for it, and keeps its settings.
  const bool awaited = scene.digits.setup.source == scene::DigitSource::own && !session.digit_library.own;
  if (!awaited) scene::use_own(scene.digits, images);
  scene.viewing.view = scene::View::digits;
  session.digit_library.own = std::make_shared<const data::Collection>(std::move(images));
  session.history.open(std::move(scene));
}

val receive_bitmaps(const val& training, const val& test) {
  const auto with_test = [&](const data::Dataset& training_rows) {
    if (test.isUndefined()) return data::bitmap_collection(training_rows, {});
    return dataset_from(test).and_then(
        [&](const data::Dataset& rows) { return data::bitmap_collection(training_rows, rows); });
  };
  return outcome(dataset_from(training).and_then(with_test).transform(show_own_digits));
}

}  // namespace

EMSCRIPTEN_BINDINGS(digits) {
  using emscripten::function;
  function("receiveMnist", &receive_mnist);
  function("missMnist", +[] { page().session().digit_library.download = scene::DigitLibrary::Download::failed; });
  function("receiveBitmaps", &receive_bitmaps);
}

}  // namespace bindings
