#include <doctest/doctest.h>

#include <algorithm>

#include "scene/edits.hpp"
#include "scene/exports.hpp"
#include "scene/tuning/study.hpp"

namespace {

data::Trial trial_with(svm::KernelKind kind, double cost, double gamma) {
  data::Trial trial;
  trial.settings.kernel = {.kind = kind, .gamma = gamma};
  trial.settings.cost = cost;
  return trial;
}

data::Evaluation scoring(double validation_error, double test_error, svm::Status status = svm::Status::converged) {
  return {.status = status, .test_error = test_error, .validation_error = validation_error};
}

void fill_in(scene::Batch& batch) {
  while (const auto k = batch.take()) batch.deliver(*k, scoring(0.1, 0.1));
}

}  // namespace

TEST_CASE("tuning: the best is by cross-validation alone, converged, and of equals the simplest") {
  using enum svm::KernelKind;
  scene::Batch batch({}, {},
                     {trial_with(rbf, 10, 1), trial_with(rbf, 0.1, 1), trial_with(rbf, 1, 3), trial_with(rbf, 1, 2),
                      trial_with(rbf, 1, 1), trial_with(linear, 100, 1), trial_with(rbf, 1, 0.5)});
  CHECK_FALSE(batch.best());
  batch.deliver(0, scoring(0.1, 0.5));
  batch.deliver(1, scoring(0.2, 0));
  CHECK(batch.best() == 0);
  batch.deliver(2, scoring(0.1, 0.6));
  CHECK(batch.best() == 2);
  batch.deliver(3, scoring(0.1, 0.7));
  batch.deliver(4, scoring(0, 0, svm::Status::step_limit));
  batch.deliver(6, std::unexpected("refused"));
  CHECK(batch.best() == 3);
  batch.deliver(5, scoring(0.1, 0.9));
  CHECK(batch.best() == 5);
  CHECK(batch.complete());
}

TEST_CASE("tuning: a stopped batch keeps its results, and offers again what never came back") {
  scene::Batch batch({}, {}, std::vector<data::Trial>(3));
  CHECK(batch.take() == 0);
  CHECK(batch.take() == 1);
  batch.deliver(1, scoring(0, 0));
  batch.stop();
  CHECK_FALSE(batch.take());
  batch.resume();
  batch.recall();
  CHECK(batch.take() == 0);
  CHECK(batch.take() == 2);
  CHECK_FALSE(batch.take());
  CHECK(batch.finished() == 1);
}

TEST_CASE("tuning: the range of γ follows the data's size, and not its offset") {
  const auto first_gamma = [](double size, double offset) {
    const svm::Points x(2, {offset, 0, offset + size, 0, offset, size, offset + size, size});
    return scene::plan_for(scene::opening_scene(), scene::scale_of(x)).candidates[0].kernel.gamma;
  };
  CHECK(first_gamma(1, 0) == 0.003);
  CHECK(first_gamma(1, 1e9) == 0.003);
  CHECK(first_gamma(1000, 0) == 3e-9);
}

TEST_CASE("tuning: results outlast a change of the swept parameter, and no other change") {
  scene::Scene scene = scene::opening_scene();
  scene::Study study;
  study.follow(scene);
  fill_in(*study.batch());
  study.plan().candidates[3].apply_to(scene);
  study.follow(scene);
  REQUIRE(study.batch()->complete());

  SUBCASE("C") { scene.cost = 7; }
  SUBCASE("a point") { scene::move_point(scene, 0, {0, 0}); }
  SUBCASE("the split") { scene.preparation.test_percent = 30; }
  SUBCASE("standardising") { scene.preparation.standardise = true; }
  SUBCASE("the weights") { scene.balanced = true; }
  SUBCASE("the folds") { scene.viewing.tuning.folds = 3; }
  study.follow(scene);
  CHECK(study.batch()->finished() == 0);
  CHECK(study.batch()->running());
}

TEST_CASE("tuning: a scene with no points has no batch") {
  scene::Scene scene = scene::opening_scene();
  scene::erase_points(scene, svm::all_indices(scene.data->samples.size()));
  scene::Study study;
  study.follow(scene);
  CHECK_FALSE(study.batch());
}

TEST_CASE("exports: a model leaves only when it is finished, and of this scene") {
  scene::Scene scene = scene::opening_scene();
  scene::LiveModel model;
  const auto refusal = [&] { return scene::export_file("model.txt", scene, model).error_or(text::Message{}).key; };
  REQUIRE(model.work(scene, scene::Care::full, 1));
  model.show_progress();
  CHECK(refusal() == "export.solving");
  CHECK(scene::export_file("points.csv", scene, model).has_value());
  while (model.work(scene, scene::Care::full, 1'000'000)) continue;
  CHECK(refusal().empty());
  scene.cost = 7;
  CHECK(refusal() == "export.solving");
}
