// Takes a file that the library has read into the scene. web/page/import/engine.ts has the types.
#include <emscripten/bind.h>

#include "bindings/common/request.hpp"
#include "bindings/page/page.hpp"
#include "scene/edits.hpp"

namespace bindings {
namespace {

val import_training(const val& packed, const val& feature_names, const val& plotted) {
  return outcome(dataset_from(packed).and_then([&](data::Dataset dataset) {
    dataset.features = strings(feature_names);
    std::optional<scene::FeaturePair> features;
    if (!plotted.isUndefined()) features = {plotted[0].as<std::size_t>(), plotted[1].as<std::size_t>()};
    scene::Scene scene = page().session().scene();
    scene::import_data(scene, std::move(dataset), features);
    return page().session().open(scene);
  }));
}

val import_test(const val& packed) {
  scene::Scene scene = page().session().scene();
  const svm::Samples test{.x = points_from(packed["x"]), .labels = numbers<std::size_t>(packed["labels"])};
  return outcome(scene::add_test_file(scene, test, strings(packed["names"])).and_then([&] {
    return page().session().open(scene);
  }));
}

val data_outline() {
  const data::Dataset& data = *page().session().scene().data;
  val object = val::object();
  object.set("features", data.samples.x.features());
  object.set("featureNames", string_array(data.features));
  object.set("classes", string_array(data.classes));
  if (data.samples.size() > 0)
    object.set("firstRow", typed_array(data.samples.x.subset(svm::all_indices(1)).coordinates()));
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(import) {
  emscripten::function("importTraining", &import_training);
  emscripten::function("importTest", &import_test);
  emscripten::function("dataOutline", &data_outline);
}

}  // namespace bindings
