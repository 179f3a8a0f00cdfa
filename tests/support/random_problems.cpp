#include "support/random_problems.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace support {
namespace {

bool one_in(svm::Random& random, std::size_t count) { return random.below(count) == 0; }
double power_of_ten(svm::Random& random, double low, double high) { return std::pow(10, random.uniform(low, high)); }
std::size_t between(svm::Random& random, std::size_t low, std::size_t high) {
  return low + random.below(high - low + 1);
}

struct Shape {
  std::size_t rows = 0;
  std::size_t features = 0;
};

Shape random_shape(svm::Random& random) {
  if (one_in(random, 100)) return {between(random, 1000, 2600), 2};  // the lattice, in several parts
  if (one_in(random, 50)) return {between(random, 2, 60), between(random, 100, 800)};
  const std::size_t features = std::array<std::size_t, 8>{1, 2, 2, 2, 3, 11, 12, 20}[random.below(8)];
  if (one_in(random, 20)) return {between(random, 257, 520), features};
  if (one_in(random, 20)) return {between(random, 250, 262), features};
  if (one_in(random, 10)) return {between(random, 120, 136), features};
  return {between(random, 2, 50), features};
}

svm::Samples random_cloud(svm::Random& random, Shape shape, double scale, double offset) {
  const double positive_share = one_in(random, 4) ? 0.03 : 0.5;
  const double apart = random.uniform(0, 3);
  const bool whole_numbers = one_in(random, 6);  // ties, zeros, and points in line
  const bool repeats = one_in(random, 5);
  std::vector<double> values;
  svm::Indices labels;
  for (std::size_t i = 0; i < shape.rows; ++i) {
    const bool positive = i == 0 || (i > 1 && random.uniform() < positive_share);
    labels.push_back(positive ? 1 : 0);
    const std::size_t twin = repeats && one_in(random, 2) ? random.below(i + 1) : i;
    for (std::size_t k = 0; k < shape.features; ++k) {
      const double value = random.normal() + (positive && k < 2 ? apart : 0);
      const double placed = scale * (offset + (whole_numbers ? std::round(value) : value));
      values.push_back(twin < i ? values[(twin * shape.features) + k] : placed);
    }
  }
  return {.x = svm::Points(shape.features, values), .labels = labels};
}

}  // namespace

Task random_task(svm::Random& random) {
  const Shape shape = random_shape(random);
  const double scale = one_in(random, 2) ? 1 : power_of_ten(random, -6, 6);
  const double offset = one_in(random, 4) ? power_of_ten(random, 0, 6) : 0;
  Task task{.samples = random_cloud(random, shape, scale, offset), .settings = {}};

  svm::Settings& settings = task.settings;
  const double suited_gamma = 1 / (scale * scale * static_cast<double>(shape.features));
  settings.kernel = {.kind = shape.rows >= 1000 ? svm::KernelKind::rbf : static_cast<svm::KernelKind>(random.below(4)),
                     .gamma = power_of_ten(random, -2, 1) * (one_in(random, 8) ? 1 : suited_gamma),
                     .degree = static_cast<int>(between(random, 0, 5)),
                     .coef0 = one_in(random, 2) ? 0 : random.uniform(-1, 2)};
  settings.cost = one_in(random, 4) ? power_of_ten(random, -6, 9) : power_of_ten(random, -1, 3);
  if (one_in(random, 4)) settings.class_weights = {power_of_ten(random, -2, 2), 1};
  if (one_in(random, 4)) settings.options.tolerance = power_of_ten(random, -9, -1);
  if (one_in(random, 8)) settings.options = {.tolerance = 1e-4, .aim = 1e-13};
  settings.options.max_steps = 2000 + (100 * static_cast<std::int64_t>(shape.rows));
  return task;
}

Task random_edit(svm::Random& random, Task task) {
  svm::Samples& samples = task.samples;
  svm::Settings& settings = task.settings;
  // The first two rows stay, and keep both classes present.
  const std::size_t row = samples.size() > 2 ? between(random, 2, samples.size() - 1) : 0;
  const double factor = one_in(random, 4) ? power_of_ten(random, -2, 2) : random.uniform(0.95, 1.05);
  svm::Indices rows = svm::all_indices(samples.size());
  switch (random.below(7)) {
    case 0: {
      std::vector<double> values = samples.x.coordinates();
      const std::size_t features = samples.x.features();
      const svm::Point goal = samples.x[random.below(samples.size())];
      for (std::size_t k = 0; k < features; ++k) values[(row * features) + k] += 0.3 * (goal[k] - samples.x[row][k]);
      samples.x = svm::Points(features, values);
      break;
    }
    case 1: rows.push_back(row); break;
    case 2: std::erase_if(rows, [&](std::size_t i) { return i >= 2 && (i == row || one_in(random, 100)); }); break;
    case 3: samples.labels[row] ^= row >= 2 ? 1 : 0; break;
    case 4: settings.cost *= factor; break;
    case 5: settings.class_weights = {1, factor}; break;
    default: settings.kernel.gamma *= factor;
  }
  samples = samples.subset(rows);
  return task;
}

}  // namespace support
