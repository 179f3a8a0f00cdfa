#include "data/evaluation.hpp"

#include <algorithm>
#include <cmath>

#include "data/metrics.hpp"
#include "data/scaling.hpp"
#include "data/splits.hpp"
#include "support/problems.hpp"

using namespace support;

namespace {

/// Classes of 50, 9 and 1 rows, mixed.
svm::Samples uneven_classes() {
  svm::Indices labels(60);
  std::fill_n(labels.begin(), 9, 1);
  labels[9] = 2;
  svm::Random(1).shuffle(labels);
  return {.x = svm::Points(1, std::vector<double>(60)), .labels = labels};
}

}  // namespace

TEST_CASE("data: standardising uses the training rows, and leaves a constant feature finite") {
  const svm::Points training(3, {1, 0.1, 1e9 + 2, 1, 0.1, 1e9 + 2, 5, 0.1, 1e9 + 4, 5, 0.1, 1e9 + 4});
  const data::Scaling scaling = data::fit_scaling(training);
  CHECK(scaling.mean == std::vector<double>{3, 0.1, 1e9 + 3});
  CHECK(scaling.apply(training).coordinates() == std::vector<double>{-1, 0, -1, -1, 0, -1, 1, 0, 1, 1, 0, 1});
  CHECK(scaling.apply(svm::Points(3, {9, 2.1, 1e9})).coordinates() == std::vector<double>{3, 2, -3});
  const svm::Points huge(1, {1e30, 1e30});
  CHECK(data::fit_scaling(huge).apply(huge).coordinates() == std::vector<double>{0, 0});
}

TEST_CASE("data: features differ in scale by their ranges, constant ones aside") {
  CHECK(data::differ_in_scale(svm::Points(2, {13, 2700, 21, 6300})));
  CHECK(!data::differ_in_scale(svm::Points(3, {0, 7, 1000, 1, 7, 1005})));
}

TEST_CASE("data: a split keeps each class's share, and repeats with its seed") {
  const svm::Samples samples = uneven_classes();
  const data::Split split = data::stratified_split(samples, 0.3, 5);
  CHECK(samples.subset(split.test).class_sizes() == svm::Indices{15, 3});
  CHECK(samples.subset(split.training).class_sizes() == svm::Indices{35, 6, 1});
  CHECK(split.test == data::stratified_split(samples, 0.3, 5).test);
  CHECK(split.test != data::stratified_split(samples, 0.3, 6).test);
  CHECK(samples.subset(data::stratified_split(samples, 1, 5).training).class_sizes() == svm::Indices{1, 1, 1});
}

TEST_CASE("data: folds test each row once, and share out each class") {
  const svm::Samples samples = uneven_classes();
  svm::Indices tested;
  for (const data::Split& fold : data::stratified_folds(samples, 5, 2)) {
    const svm::Indices sizes = samples.subset(fold.test).class_sizes();
    CHECK(fold.test.size() == 12);
    CHECK(fold.training.size() == 48);
    CHECK(sizes[0] == 10);
    CHECK(sizes[1] >= 1);
    CHECK(std::ranges::find_first_of(fold.training, fold.test) == fold.training.end());
    tested.insert(tested.end(), fold.test.begin(), fold.test.end());
  }
  std::ranges::sort(tested);
  CHECK(tested == svm::all_indices(60));
}

TEST_CASE("data: the confusion matrix has a row for each actual class") {
  const svm::Indices actual{0, 0, 1, 2};
  const svm::Indices predicted{0, 1, 1, 1};
  CHECK(data::confusion_matrix(actual, predicted, 3) == std::vector<svm::Indices>{{1, 1, 0}, {0, 1, 0}, {0, 1, 0}});
  CHECK(data::error_rate(actual, predicted) == 0.5);
}

TEST_CASE("data: the area under ROC is the share of pairs in order, a tie counting half") {
  svm::Random random(3);
  svm::Indices actual(80);
  std::vector<double> scores(80);
  for (std::size_t i = 0; i < actual.size(); ++i) {
    actual[i] = i % 2;
    scores[i] = static_cast<double>(random.below(5) + actual[i]);
  }
  double in_order = 0;
  for (std::size_t i = 1; i < actual.size(); i += 2) {
    for (std::size_t j = 0; j < actual.size(); j += 2) in_order += std::clamp(scores[i] - scores[j] + 0.5, 0.0, 1.0);
  }
  const data::Roc roc = data::roc_curve(actual, scores, 1).value_or(data::Roc{});
  CHECK(roc.area == near(in_order / (40 * 40)));
  REQUIRE(roc.points.size() == 7);
  CHECK(roc.points.back().false_positive_rate == 1);
  CHECK(roc.points.back().true_positive_rate == 1);
  CHECK(!data::roc_curve(actual, scores, 2));
}

TEST_CASE("data: cross-validation scores each fold as a test set of its own, scaling included") {
  svm::Random random(4);
  svm::Samples samples = random_samples(random, 60, 2);
  std::vector<double> values = samples.x.coordinates();
  values[0] = 1e4;  // squeezes the first feature in every fold but the one that holds it out
  samples.x = svm::Points(2, values);
  data::Trial trial{.settings = settings_of({}, 10, 1e-3), .standardise = true, .folds = 0, .fold_seed = 7};
  double sum = 0;
  for (const data::Split& fold : data::stratified_folds(samples, 3, 7)) {
    sum += data::evaluate(samples.subset(fold.training), samples.subset(fold.test), trial)->test_error.value_or(NAN);
  }
  trial.folds = 3;
  CHECK(data::evaluate(samples, {}, trial)->validation_error.value_or(NAN) == near(sum / 3));
}

TEST_CASE("data: a class of one row is missed when it is held out") {
  const data::Trial trial{.settings = settings_of({}, 100), .standardise = false, .folds = 5, .fold_seed = 0};
  const auto evaluation = data::evaluate(samples_of({{0, -1}, {0.1, -1}, {0.2, -1}, {5, 1}}), {}, trial);
  CHECK(evaluation->training_error == 0);
  CHECK(evaluation->validation_error == 0.25);
}
