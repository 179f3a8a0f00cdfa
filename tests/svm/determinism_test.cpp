// `./run test determinism` runs this natively and as WebAssembly, and compares what the two print.
#include <bit>
#include <cstdint>
#include <iostream>

#include "support/problems.hpp"

using namespace support;

namespace {

/// Made without the maths library, whose last digits differ between systems.
svm::Samples uniform_samples(svm::Random& random, std::size_t count, std::size_t features) {
  std::vector<std::vector<double>> rows(count);
  for (std::vector<double>& row : rows) {
    for (std::size_t k = 0; k < features; ++k) row.push_back(random.uniform(-1, 1));
    row.push_back((row[0] * row[0]) + row[1] + random.uniform(-0.8, 0.2));
  }
  return samples_of(rows);
}

void print_fingerprint(svm::Training& training) {
  CHECK(training.run(svm::no_pause) == svm::Status::converged);
  const svm::Solution& solution = training.pairs()[0].solution;
  std::uint64_t hash = 0;
  for (const auto& values : {solution.alphas, solution.decisions}) {
    for (const double value : values) hash = svm::Random(hash ^ std::bit_cast<std::uint64_t>(value)).bits();
  }
  std::cout << "fingerprint " << hash << " after " << solution.steps << " steps\n";
}

}  // namespace

TEST_CASE("solutions leave fingerprints" * doctest::skip()) {
  svm::Random random(1);
  for (const KernelKind kind : all_kernels) {
    for (const auto& [count, features] : {std::pair{50, 2}, {1500, 2}, {300, 20}}) {
      const svm::Samples samples = uniform_samples(random, count, features);
      svm::Settings settings = settings_of({.kind = kind, .gamma = 1.0 / features, .coef0 = 0.5}, 2, 1e-3);
      svm::Training cold(samples, settings);
      print_fingerprint(cold);
      settings.cost *= 1.1;
      svm::Training warm(samples, settings, cold.pairs());
      print_fingerprint(warm);
      if (count > 50) continue;
      settings.rule = svm::Rule::second_order;
      svm::Training plain(samples, settings);
      print_fingerprint(plain);
    }
  }
}
