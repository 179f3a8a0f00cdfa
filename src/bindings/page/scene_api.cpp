// The scene, for links and for window.playground. web/page/engine.ts has the types.
#include <emscripten/bind.h>

#include "bindings/common/request.hpp"
#include "bindings/page/page.hpp"
#include "data/settings.hpp"
#include "scene/edits.hpp"
#include "scene/figures.hpp"
#include "scene/store/scene_format.hpp"

namespace bindings {
namespace {

/// The first scene of a visit has nothing before it to undo to.
val open_bytes(const val& bytes, bool first) {
  return outcome(scene::read_scene(numbers<std::uint8_t>(bytes)).and_then([&](scene::Scene scene) {
    if (first) page().session().history = scene::History(scene);
    return page().session().open(std::move(scene));
  }));
}

val load(const val& packed, const val& options) {
  return outcome(dataset_from(packed).and_then([&](const data::Dataset& dataset) {
    return settings_from(options, dataset).and_then([&](const svm::Settings& settings) {
      scene::Scene scene;
      scene.viewing.view = page().session().scene().viewing.view;
      scene::show_data(scene, dataset);
      scene.kernel = settings.kernel;
      scene.cost = settings.cost;
      scene.balanced = options["classWeights"].isString();
      if (!scene.balanced && dataset.classes.size() > 1) scene.class_weights = settings.class_weights;
      scene.stepping.rule = settings.rule.value_or(scene.stepping.rule);
      scene.stepping.seed = settings.seed;
      scene.stepping.tolerance = settings.options.tolerance;
      return scene::check_scene(scene).and_then([&] { return page().session().open(scene); });
    });
  }));
}

/// A multiplier for each of these rows: 0 for those of other classes.
std::vector<double> alphas_of(const svm::TrainedPair& pair, const svm::Indices& rows) {
  std::vector<double> alphas;
  for (const std::size_t row : rows) {
    const std::optional<std::size_t> k = scene::index_in(pair, row);
    alphas.push_back(k ? pair.solution.alphas[*k] : 0);
  }
  return alphas;
}

val state() {
  const scene::Session& session = page().session();
  const scene::Scene& scene = session.scene();
  val object = val::object();
  const auto data = scene::prepared(scene);
  object.set("x", to_js(data->training.samples.x));
  object.set("labels", typed_array(data->training.samples.labels));
  object.set("standardise", scene.preparation.standardise);
  object.set("classes", string_array(scene.data->classes));
  object.set("numericLabels", data::are_numbers(scene.data->classes));
  object.set("kernel", std::string(data::kernel_names[std::to_underlying(scene.kernel.kind)]));
  object.set("C", scene.cost);
  object.set("gamma", scene.kernel.gamma);
  object.set("degree", scene.kernel.degree);
  object.set("coef0", scene.kernel.coef0);
  object.set("view", std::string(scene::view_names[std::to_underlying(scene.viewing.view)]));
  object.set("status", session.model.obstacle() ? "unsolvable" : "running");
  const scene::SharedPair pair = page().shell().view(scene).shown(session);
  if (!pair || !session.model.is_for(scene)) return object;
  const svm::Solution& solution = pair->solution;
  svm::Status status = solution.status;
  if (pair == session.model.pair())
    status = session.model.trained() ? session.model.trained()->status : svm::Status::running;
  object.set("status", std::string(data::status_names[std::to_underlying(status)]));
  const bool with_figures = !session.hidden.has(scene::Part::figures);
  if (const auto& scores = session.model.scores(); with_figures && scores && scores->pair == pair.get()) {
    object.set("trainingErrors", scores->training_errors);
    if (!data->test_rows.empty()) object.set("testErrors", scores->test_errors);
  }
  object.set("steps", static_cast<double>(solution.steps));
  if (!session.hidden.has(scene::Part::multipliers))
    object.set("alphas", typed_array(alphas_of(*pair, data->training_rows)));
  if (with_figures) object.set("b", solution.model.b());
  if (with_figures) object.set("margin", 2 / scene::norm_of(solution).value_or(0));
  if (!session.hidden.has(scene::Part::optimum)) object.set("objective", solution.dual);
  return object;
}

/// Counts the scenes that have come to rest, so that the address is rewritten only for a new one.
std::size_t revision() {
  static scene::Scene known;
  static std::size_t count = 0;
  const scene::History& history = page().session().history;
  if (!ImGui::IsAnyMouseDown() && history.present() != known) {
    known = history.present();
    ++count;
  }
  return count;
}

void show_view(std::size_t view) {
  scene::Scene scene = page().session().scene();
  scene.viewing.view = static_cast<scene::View>(std::min(view, scene::view_names.size() - 1));
  page().session().history.record(std::move(scene));
}

val to_screen(double x1, double x2) {
  const render::Pixel at = page().shell().plot().user_camera().to_screen(std::array{x1, x2});
  return typed_array(std::vector{at.x, at.y});
}

}  // namespace

EMSCRIPTEN_BINDINGS(scene) {
  using emscripten::function;
  function("sceneBytes", +[] { return typed_array(scene::write_scene(page().session().scene())); });
  function("leastSceneBytes", +[] { return scene::least_scene_bytes(page().session().scene()); });
  function("openBytes", &open_bytes);
  function("load", &load);
  function("state", &state);
  function("sceneIsBorrowed", +[] { return page().session().set_aside.has_value(); });
  function("revision", &revision);
  function("viewNames", +[] { return string_array({scene::view_names.begin(), scene::view_names.end()}); });
  function("view", +[] { return std::to_underlying(page().session().scene().viewing.view); });
  function("showView", &show_view);
  function("toScreen", &to_screen);
}

}  // namespace bindings
