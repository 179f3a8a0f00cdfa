// Gives what we write to the real svm-predict, svm-scale, svm-train and scikit-learn.
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>

#include "data/write/csv.hpp"
#include "data/write/libsvm.hpp"
#include "data/write/python.hpp"
#include "data/write/tables.hpp"
#include "support/problems.hpp"

using namespace support;

namespace {

class Scratch {
 public:
  Scratch() { std::filesystem::create_directory(folder_); }
  ~Scratch() { std::filesystem::remove_all(folder_); }

  void write(const std::string& name, const std::string& contents) const { std::ofstream(folder_ / name) << contents; }
  void write(const std::string& name, data::LongText contents) const { write(name, contents.rest()); }
  void run(const std::string& command) const {
    REQUIRE(std::system(("cd '" + folder_.string() + "' && " + command).c_str()) == 0);
  }
  std::vector<int> numbers(const std::string& name) const {
    std::ifstream file(folder_ / name);
    return {std::istream_iterator<int>(file), {}};
  }

 private:
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("smo-" + std::to_string(std::random_device()()));
};

/// Overlapping clouds away from zero. The second feature is stretched, and the third is constant.
svm::Samples clouds(std::uint64_t seed, const svm::Indices& classes, double stretch) {
  svm::Random random(seed);
  svm::Indices labels(90);
  std::vector<double> values;
  for (std::size_t& label : labels) {
    label = classes[random.below(classes.size())];
    const auto angle = static_cast<double>(2 * label);
    values.insert(values.end(), {6 + std::cos(angle) + (0.6 * random.normal()),
                                 stretch * (std::sin(angle) + (0.6 * random.normal())), 2});
  }
  return {.x = svm::Points(3, values), .labels = labels};
}

struct Export {
  data::Dataset training;
  svm::Samples test;
  svm::Settings settings;
  data::Scaling scaling;
  svm::Classifier classifier;
  svm::Indices predicted;

  Export(KernelKind kind, std::vector<std::string> names, const svm::Indices& present, bool standardise)
      : training{.samples = clouds(1, present, standardise ? 1000 : 1), .classes = std::move(names), .features = {}},
        test(clouds(2, present, standardise ? 1000 : 1)),
        settings(settings_of({kind, kind == KernelKind::sigmoid ? 0.01 : 0.2, 2, 0.25}, 5, 1e-6)),
        scaling(data::fit_scaling(training.samples.x)) {
    const auto seen = [&](const svm::Points& x) { return standardise ? scaling.apply(x) : x; };
    settings.class_weights.assign(training.classes.size(), 1);
    settings.class_weights[present[0]] = 3;
    svm::Training run({seen(training.samples.x), training.samples.labels}, settings);
    run.run(svm::no_pause);
    classifier = run.classifier();
    predicted = classifier.predict(seen(test.x));
  }
};

}  // namespace

TEST_CASE("write: svm-predict gives our predictions from our model, after svm-scale if standardised") {
  const Scratch scratch;
  using Case = std::tuple<std::vector<std::string>, svm::Indices, std::vector<int>>;
  for (const auto& [names, present, labels] :
       {Case{{"-1", "+1"}, {0, 1}, {-1, 1}}, Case{{"3", "7", "20"}, {0, 1, 2}, {3, 7, 20}},
        Case{{"a", "b", "unused", "x", "y"}, {0, 1, 3, 4}, {0, 1, 2, 3, 4}}}) {
    for (const KernelKind kind : all_kernels) {
      for (const bool standardise : {false, true}) {
        const Export made(kind, names, present, standardise);
        scratch.write("model", data::libsvm_model(made.classifier, names));
        scratch.write("range", data::libsvm_range(made.scaling));
        scratch.write("test", data::libsvm_data(made.test, names));
        scratch.run(std::string(standardise ? "svm-scale -r range" : "cat") + " test > input");
        scratch.run("svm-predict -q input model output");
        CHECK(scratch.numbers("output") == svm::gather(labels, made.predicted));
      }
    }
  }
}

TEST_CASE("write: svm-train's own model of several classes predicts as ours does") {
  const Scratch scratch;
  const Export made(KernelKind::rbf, {"0", "1", "2"}, {0, 1, 2}, false);
  scratch.write("training", data::libsvm_data(made.training.samples, made.training.classes));
  scratch.write("test", data::libsvm_data(made.test, made.training.classes));
  scratch.run("svm-train -q -e 1e-6 -c 5 -g 0.2 -w0 3 training model && svm-predict -q test model output");
  CHECK(scratch.numbers("output") == svm::gather(std::vector{0, 1, 2}, made.predicted));
}

TEST_CASE("write: the script runs under scikit-learn and predicts as we do") {
  const Scratch scratch;
  const std::vector<std::string> names{R"("] \)", "line\nbreak", "猫"};
  std::vector<int> expected;
  int scripts = 0;
  for (const KernelKind kind : all_kernels) {
    for (const bool standardise : {false, true}) {
      const bool two = scripts % 3 == 0;
      const Export made(kind, {names.begin(), names.begin() + (two ? 2 : 3)}, svm::all_indices(two ? 2 : 3),
                        standardise);
      scratch.write(std::to_string(scripts++) + ".py",
                    data::sklearn_script(made.training, made.test, made.settings, standardise));
      expected.push_back(static_cast<int>(made.classifier.support.size()));
      for (const std::size_t label : made.predicted) expected.push_back(static_cast<int>(label));
    }
  }
  scratch.write("check.py", R"(import runpy
with open("output", "w") as output:
    for k in range(8):
        made = runpy.run_path(f"{k}.py")
        assert made["classes"][:2] == ['"] \\', "line\nbreak"]
        print(len(made["svc"].support_), *made["model"].predict(made["X_test"]), file=output)
)");
  scratch.run(R"("${SKLEARN_PYTHON:?}" check.py > printed)");
  CHECK(scratch.numbers("output") == expected);
}

TEST_CASE("write: formula-like cells stay text, and numbers stay numbers") {
  data::CsvWriter csv;
  csv.cell("=1+1").cell(" @x").cell("-a;b").cell("+1").cell(-0.5).cell("say \"hi\",").end_row();
  CHECK(csv.contents() == "'=1+1,' @x,\"'-a;b\",+1,-0.5,\"say \"\"hi\"\",\"\r\n");
  CHECK(csv.cell("猫").contents().starts_with("\ufeff"));
}

TEST_CASE("write: points and multipliers as CSV") {
  const data::Dataset dataset{
      .samples = samples_of({{0, 0, -1}, {2, 0, 1}}), .classes = {"no", "=yes"}, .features = {}};
  CHECK(data::points_csv(dataset).rest() == "x1,x2,class\r\n0,0,no\r\n2,0,'=yes\r\n");
  svm::Training training(dataset.samples, settings_of({.kind = KernelKind::linear}, 0.25));
  training.run(svm::no_pause);
  CHECK(data::alphas_csv(dataset, training.pairs()).rest() ==
        "row,x1,x2,class,against,y,alpha,C,f,slack\r\n"
        "0,0,0,no,'=yes,-1,0.25,0.25,-0.5,0.5\r\n"
        "1,2,0,'=yes,no,1,0.25,0.25,0.5,0.5\r\n");
}

TEST_CASE("write: a long text comes in short pieces that join up") {
  data::LongText text;
  text.add("head\n").add_lines(0, nullptr).add_lines(20'000, [](std::size_t k) { return std::to_string(k) + '\n'; });
  std::string expected = "head\n";
  for (int k = 0; k < 20'000; ++k) expected += std::to_string(k) + '\n';
  const std::string first = text.next_piece().value_or("");
  CHECK(first.size() < expected.size() / 5);
  CHECK(first + text.rest() == expected);
  CHECK(!text.next_piece());
}
