#include <doctest/doctest.h>

#include <algorithm>

#include "data/digits/packed.hpp"
#include "scene/digits/reading.hpp"
#include "scene/store/scene_format.hpp"

namespace {

const data::Drawing drawn_seven{{{40, 20}, {200, 20}, {100, 240}}};
const data::Drawing drawn_one{{{128, 20}, {128, 240}}};
const data::Drawing drawn_zero{{{60, 20}, {200, 20}, {200, 240}, {60, 240}, {60, 20}}};

/// The first and last rows with ink.
std::pair<std::size_t, std::size_t> inked_rows(const data::Image& image) {
  svm::Indices inked = svm::all_indices(image.ink.size());
  std::erase_if(inked, [&](std::size_t k) { return image.ink[k] < data::full_ink / 2; });
  return {inked.front() / image.side, inked.back() / image.side};
}

/// Each of three digits, twice for training and once for testing.
scene::SharedCollection drawn_collection() {
  data::Collection collection{.convention = data::mnist_convention, .specimens = {}};
  for (const bool test : {false, false, true}) {
    for (const auto& [digit, drawing] : {std::pair{0U, drawn_zero}, {1U, drawn_one}, {7U, drawn_seven}}) {
      collection.specimens.push_back({data::ink_drawing(drawing, collection.convention), digit, test});
    }
  }
  return std::make_shared<const data::Collection>(std::move(collection));
}

scene::Recogniser recogniser_for(const scene::DigitSetup& setup) {
  const scene::SharedCollection collection = drawn_collection();
  scene::Recogniser recogniser;
  while (recogniser.work(setup, collection, 10'000)) CHECK(recogniser.progress() < 1);
  return recogniser;
}

}  // namespace

TEST_CASE("digits: a drawing is inked alike at any size and place") {
  const data::Drawing small{{{204, 2}, {220, 2}, {210, 24}}};
  for (const data::Convention& convention : {data::mnist_convention, data::textbook_convention}) {
    const data::Image large = data::ink_drawing(drawn_seven, convention);
    const auto alike = [](int a, int b) { return std::abs(a - b) <= 1; };
    CHECK(std::ranges::equal(large.ink, data::ink_drawing(small, convention).ink, alike));
    CHECK(std::ranges::max(data::ink_drawing({{{255, 0}}}, convention).ink) == data::full_ink);
  }
}

TEST_CASE("digits: MNIST's are 20 pixels high about their mass, and the textbook's fill the height in black") {
  const data::Image mnist = data::ink_drawing(drawn_seven, data::mnist_convention);
  const auto [top, bottom] = inked_rows(mnist);
  CHECK(bottom - top + 1 == 20);
  double mass = 0;
  double moment = 0;
  for (std::size_t k = 0; k < mnist.ink.size(); ++k) {
    const std::size_t row = k / mnist.side;
    mass += mnist.ink[k];
    moment += mnist.ink[k] * static_cast<double>(row);
  }
  CHECK(moment / mass == doctest::Approx(14).epsilon(0.01));

  const data::Image textbook = data::ink_drawing(drawn_seven, data::textbook_convention);
  CHECK(inked_rows(textbook) == std::pair<std::size_t, std::size_t>(0, 31));
  CHECK(std::ranges::all_of(textbook.ink, [](std::uint8_t ink) { return ink == 0 || ink == data::full_ink; }));
}

TEST_CASE("digits: the packed format unpacks, and is refused when cut short") {
  std::vector<std::uint8_t> bytes;
  for (std::uint8_t digit = 0; digit < 10; ++digit) {
    bytes.insert(bytes.end(), {static_cast<std::uint8_t>(digit << 4), 0x0d, 0xf1});  // 14 blanks, then levels 15 and 1
    bytes.insert(bytes.end(), 48, 0x0f);
  }
  const auto collection = data::unpack_mnist(bytes);
  REQUIRE(collection);
  const data::Specimen& last = collection->specimens.back();
  CHECK(last.digit == 9);
  CHECK(std::vector(&last.image.ink[13], &last.image.ink[17]) == std::vector<std::uint8_t>{0, 255, 17, 0});
  bytes.pop_back();
  CHECK(data::unpack_mnist(bytes).error().key == "digits.damaged");
}

TEST_CASE("digits: each contest has its classes, and reads its test images") {
  using enum scene::Contest;
  for (const auto& [contest, digits] :
       {std::pair{pair, svm::Indices{7, 1}}, {rest, {scene::other_digits, 1}}, {all, {0, 1, 7}}}) {
    const scene::Recogniser recogniser =
        recogniser_for({.contest = contest, .negative = 7, .per_digit = 1, .added = {}});
    const scene::DigitModel& model = *recogniser.model();
    CHECK(model.task.class_digits == digits);
    CHECK(model.task.training.size() == (contest == pair ? 2 : 3));
    CHECK(model.predictions == model.task.test.labels);

    const scene::Reading reading = scene::read_image(model, data::ink_drawing(drawn_one, data::mnist_convention));
    CHECK(digits[reading.winner] == 1);
    double sum = model.pairs[reading.pair].solution.model.b();
    for (const scene::Term& term : reading.terms) sum += term.value();
    CHECK(sum == doctest::Approx(reading.decision));
  }
  CHECK(recogniser_for({}).obstacle() == text::message("digits.none_of", 9));
}

TEST_CASE("digits: a link keeps the drawings, and one with impossible settings is refused") {
  scene::Scene sent = scene::opening_scene();
  sent.digits.drawing = drawn_zero;
  sent.digits.setup.kernel.gamma = 0.01;
  sent.digits.setup.added = {{.digit = 7, .drawing = drawn_seven}};
  CHECK(scene::read_scene(scene::write_scene(sent))->digits == sent.digits);

  const auto refused_after = [&](auto change) {
    scene::Scene changed = sent;
    change(changed.digits);
    return !scene::read_scene(scene::write_scene(changed));
  };
  CHECK(refused_after([](scene::Digits& digits) { digits.drawing.emplace_back(); }));
  CHECK(refused_after([](scene::Digits& digits) { digits.drawing[0].resize(data::most_dots + 1); }));
  CHECK(refused_after([](scene::Digits& digits) { digits.setup.negative = digits.setup.positive; }));
  CHECK(refused_after([](scene::Digits& digits) { digits.setup.added[0].digit = 10; }));
  CHECK(refused_after([](scene::Digits& digits) { digits.setup.cost = 0; }));
}
