#include "scene/history.hpp"

#include <doctest/doctest.h>

#include "random_edits.hpp"
#include "scene/steps/position.hpp"

TEST_CASE("any sequence of edits undoes to its start, and redoes to its end") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    svm::Random random(seed);
    scene::History history(scene::opening_scene());
    std::vector<scene::Scene> seen{history.present()};
    for (int k = 0; k < 40; ++k) {
      scene::Scene next = history.present();
      edit_at_random(next, random);
      history.record(next);
      history.end_gesture();
      if (history.present() != seen.back()) seen.push_back(history.present());
    }
    for (std::size_t k = seen.size() - 1; k > 0; --k) {
      history.undo();
      REQUIRE(history.present() == seen[k - 1]);
    }
    CHECK_FALSE(history.can_undo());
    while (history.can_redo()) history.redo();
    CHECK(history.present() == seen.back());
  }
}

TEST_CASE("a drag undoes as one change, and looking around is no change") {
  scene::History history(scene::opening_scene());
  scene::Scene next = history.present();
  next.viewing.view = scene::View::step;
  history.record(next);
  CHECK_FALSE(history.can_undo());

  for (const double cost : {6.0, 7.0, 8.0}) {
    next.cost = cost;
    history.record(next);
  }
  history.end_gesture();
  history.undo();
  CHECK(history.present().cost == scene::Scene{}.cost);
  CHECK(history.present().viewing.view == scene::View::step);
}

TEST_CASE("an edit restarts the run, but a scene that is opened keeps its step") {
  scene::Scene stepped = scene::opening_scene();
  scene::go_to(stepped.viewing, 7);
  scene::History history(scene::opening_scene());
  history.open(stepped);
  CHECK(scene::steps_taken(history.present().viewing) == 7);
  stepped.cost = 1;
  history.record(stepped);
  CHECK(scene::steps_taken(history.present().viewing) == 0);
}

TEST_CASE("with stepping locked, an edit may end a finished run, but nobody may finish one") {
  scene::Scene edited = scene::opening_scene();
  edited.stepping.finish = true;
  scene::History history(edited, scene::parts({scene::Part::stepping}));
  edited.cost = 2;
  history.record(edited);
  CHECK(history.present().cost == 2);
  history.record(edited);
  CHECK_FALSE(history.present().stepping.finish);
}

TEST_CASE("one's own line does not outlast the units that it was drawn in") {
  scene::Scene edited = scene::opening_scene();
  edited.own_line = scene::OwnLine{.ends = {0, 0, 1, 1}};
  scene::History history(edited);
  edited.preparation.standardise = true;
  history.record(edited);
  CHECK_FALSE(history.present().own_line.has_value());
}
