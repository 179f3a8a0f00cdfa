#include "scene/live_model.hpp"

#include <doctest/doctest.h>

#include "random_edits.hpp"

namespace {

void settle(scene::LiveModel& model, const scene::Scene& scene, scene::Care care) {
  while (model.work(scene, care, 1'000'000)) continue;
}

}  // namespace

TEST_CASE("after any drag, the digits are those of someone who opens the scene afresh") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    svm::Random random(seed);
    scene::Scene scene = scene::opening_scene();
    scene::LiveModel dragged;
    for (int k = 0; k < 8; ++k) {
      scene::move_point(scene, random.below(60), {random.normal(), random.normal()});
      scene.cost *= random.uniform(0.5, 2);
      settle(dragged, scene, scene::Care::preview);
      CHECK(dragged.pair()->solution.status == svm::Status::converged);
    }
    settle(dragged, scene, scene::Care::full);
    scene::LiveModel fresh;
    settle(fresh, scene, scene::Care::full);
    CHECK(dragged.pair()->solution.alphas == fresh.pair()->solution.alphas);
    CHECK(dragged.pair()->solution.model.b() == fresh.pair()->solution.model.b());
  }
}

TEST_CASE("whatever is edited, the model ends with a solution or a reason") {
  svm::Random random(5);
  scene::Scene scene = scene::opening_scene();
  scene::LiveModel model;
  for (int k = 0; k < 200; ++k) {
    edit_at_random(scene, random);
    settle(model, scene, k % 3 == 0 ? scene::Care::full : scene::Care::preview);
    CHECK(model.is_for(scene));
    CHECK((model.pair() != nullptr) != model.obstacle().has_value());
  }
}
