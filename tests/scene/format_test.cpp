#include <doctest/doctest.h>

#include <string>

#include "random_edits.hpp"
#include "scene/store/scene_format.hpp"

namespace {

void check_same(scene::Scene first, const scene::Scene& second) {
  CHECK(*first.data == *second.data);
  first.data = second.data;
  CHECK(first == second);
}

std::string refusal_of(const scene::Bytes& bytes) {
  const auto scene = scene::read_scene(bytes);
  return scene ? "" : scene.error().key;
}

scene::Bytes bytes_of(const std::string& digits) {
  scene::Bytes bytes;
  for (std::size_t k = 0; k < digits.size(); k += 2) {
    bytes.push_back(static_cast<std::uint8_t>(std::stoi(digits.substr(k, 2), nullptr, 16)));
  }
  return bytes;
}

/// No field has its default.
scene::Scene scene_with_everything() {
  scene::Scene scene;
  scene::show_data(scene,
                   {.samples = {.x = {3, {0.5, -1, 1.0 / 3, 2, 1e-7, 4, 7, 8, 9, 1, 2, 3}}, .labels = {0, 1, 2, 1}},
                    .classes = {"ant", "bee", "蝉"},
                    .features = {"mass (g)", "length", "legs"}});
  scene.preparation = {
      .test_file_rows = 1, .test_percent = 20, .split_seed = 9, .features = {{2, 0}}, .standardise = true};
  scene.open_pair = {.negative = 1, .positive = 2};
  scene.kernel = {.kind = svm::KernelKind::polynomial, .gamma = 0.07, .degree = 4, .coef0 = -0.3};
  scene.cost = 1e6;
  scene.balanced = true;
  scene.class_weights = {1, 2.5, 3};
  scene.stepping = {
      .rule = svm::Rule::platt, .by_hand = true, .seed = 300, .tolerance = 1e-5, .picks = {{1, 0}}, .finish = true};
  scene.own_line = scene::OwnLine{.ends = {1, 2, 3, 4.5}, .scale = 2};
  scene.viewing = {.view = scene::View::digits,
                   .lens = scene::Lens::lift,
                   .step = 1000,
                   .phase = scene::Phase::clip,
                   .slack = true,
                   .alpha_labels = false,
                   .table = true,
                   .regions = false,
                   .tuning = {.search = scene::Search::grid, .swept = scene::Parameter::degree, .folds = 3}};
  const data::Drawing stroke{{{10, 20}, {200, 30}}};
  scene.digits = {.setup = {.source = scene::DigitSource::own,
                            .contest = scene::Contest::rest,
                            .positive = 4,
                            .negative = 7,
                            .per_digit = 50,
                            .kernel = {.kind = svm::KernelKind::linear, .gamma = 1, .degree = 2, .coef0 = 0},
                            .cost = 2,
                            .added = {{.digit = 4, .drawing = stroke}}},
                  .drawing = stroke,
                  .specimen = 12};
  return scene;
}

}  // namespace

TEST_CASE("any scene survives its link and its file") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    svm::Random random(seed);
    scene::Scene scene = scene::opening_scene();
    for (int k = 0; k < 20; ++k) {
      edit_at_random(scene, random);
      const auto again = scene::read_scene(scene::write_scene(scene));
      REQUIRE(again);
      check_same(*again, scene);
    }
  }
}

TEST_CASE("every cut and every changed bit is noticed") {
  const scene::Bytes whole = scene::write_scene(scene_with_everything());
  for (std::size_t k = 0; k < whole.size(); ++k) {
    CHECK(refusal_of({whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(k)}) == "store.damaged");
    for (int bit = 0; bit < 8; ++bit) {
      scene::Bytes changed = whole;
      changed[k] ^= 1U << bit;
      CHECK(refusal_of(changed) != "");
    }
  }
}

TEST_CASE("a later version, an unknown field and another kind of thing are told apart from damage") {
  scene::Bytes later = scene::write_scene(scene::opening_scene());
  ++later.back();
  CHECK(refusal_of(later) == "store.newer");
  CHECK(refusal_of(scene::seal(scene::Kind::scene, scene::Bytes{127, 0})) == "store.newer");
  CHECK(refusal_of(scene::seal(scene::Kind::hand_in, {})) == "store.other_kind");
}

TEST_CASE("a short link cannot claim a large table") {
  // Field 1: no names, then 100,000 rows of 250 features.
  const scene::Bytes body{1, 0, 0, 0xa0, 0x8d, 0x06, 0xfa, 0x01, 0, 1};
  CHECK(refusal_of(scene::seal(scene::Kind::scene, body)) == "store.damaged");
}

// What follows is in people's course notes. These tests may gain samples, but none may ever change.

TEST_CASE("version 1: a scene with every field opens whole") {
  const std::string stored =
      "01010303616e740362656503e89d8903086d61737320286729066c656e677468046c656773040301080a288c14071cff2c312100000000"
      "688909a02526ff3f555555555555d53f0000000000000820000000000080081000000000000001080264030204020e0504060105070080"
      "897a080109030002013200060a030b010c000d010e030fe80710031102120113ac021405021501010016011701010714144f0b00041e01"
      "1f1420092101020022012301022400280129022a03320133013404350736323700000202000038000439010401020a14c81e3a01020a14"
      "c81e3b010c621a30c201";
  const auto scene = scene::read_scene(bytes_of(stored));
  REQUIRE(scene);
  check_same(*scene, scene_with_everything());
}

TEST_CASE("version 1: each example's recipe makes the same points, and the defaults stay") {
  scene::Bytes points;
  for (std::size_t shape = 0; shape < 9; ++shape) {
    const data::Dataset example =
        data::make_example({.shape = static_cast<data::Shape>(shape), .size = 500, .noise = 45, .seed = 7});
    for (const double value : example.samples.x.coordinates()) {
      points.push_back(static_cast<std::uint8_t>(std::lround(100 * value)));
    }
    for (const std::size_t label : example.samples.labels) points.push_back(static_cast<std::uint8_t>(label));
  }
  CHECK(scene::fingerprint(points) == 833345324U);

  const auto scene = scene::read_scene(bytes_of("010201033c1e011341101801"));
  REQUIRE(scene);
  CHECK(scene->kernel == svm::Kernel{.kind = svm::KernelKind::rbf, .gamma = 0.5, .degree = 2, .coef0 = 1});
  CHECK(scene->cost == 5);
  CHECK(scene->stepping.rule == svm::Rule::second_order);
  CHECK(scene->stepping.tolerance == 1e-3);
  CHECK(scene->data->samples.size() == 60);
}

TEST_CASE("the quick floor on a scene's size is a floor, and a close one") {
  for (const std::size_t size : {3, 31, 33, 5000}) {
    scene::Scene scene;
    scene::show_data(scene, data::make_example({.size = size}));
    const std::size_t bytes = scene::write_scene(scene).size();
    CHECK(scene::least_scene_bytes(scene) <= bytes);
    if (size > 1000) CHECK(scene::least_scene_bytes(scene) > 3 * bytes / 4);
  }
}
