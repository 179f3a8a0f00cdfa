#include "data/settings.hpp"

#include <algorithm>
#include <cmath>

#include "data/dataset.hpp"
#include "text/numbers.hpp"

namespace data {

double scale_gamma(const svm::Points& x) {
  if (x.empty()) return 1;
  // Measured from the first value, so that an offset cancels no digits.
  const double anchor = x[0][0];
  double sum = 0;
  double squares = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    for (const double value : x[i]) {
      sum += value - anchor;
      squares += (value - anchor) * (value - anchor);
    }
  }
  const auto count = static_cast<double>(x.size() * x.features());
  const double variance = (squares - (sum * sum / count)) / count;
  return variance > 1 / limits::magnitude ? 1 / (static_cast<double>(x.features()) * variance) : 1;
}

text::Result<void> check_settings(const svm::Settings& settings) {
  const auto positive = [](double value) { return value >= 1 / limits::magnitude && value <= limits::magnitude; };
  const svm::Kernel& kernel = settings.kernel;
  if (!positive(settings.cost)) return text::failure("error.must_be_positive", "C", text::exact(settings.cost));
  if (!(kernel.gamma >= 0 && kernel.gamma <= limits::magnitude)) {
    return text::failure("error.must_not_be_negative", "gamma", text::exact(kernel.gamma));
  }
  if (kernel.degree < 0 || kernel.degree > highest_degree) {
    return text::failure("error.must_be_whole", "degree", highest_degree);
  }
  if (!(std::abs(kernel.coef0) <= limits::magnitude)) return text::failure("error.must_be_number", "coef0");
  if (!positive(settings.options.tolerance)) {
    return text::failure("error.must_be_positive", "tolerance", text::exact(settings.options.tolerance));
  }
  for (const double weight : settings.class_weights) {
    if (!positive(weight)) return text::failure("error.must_be_positive", "classWeights", text::exact(weight));
  }
  return {};
}

text::Result<void> check_trainable(const svm::Samples& samples, const svm::Settings& settings) {
  if (samples.size() == 0) return text::failure("error.no_points");
  if (std::ranges::count(samples.labels, samples.labels[0]) == std::ssize(samples.labels)) {
    return text::failure("error.one_class");
  }
  if (const auto valid = check_settings(settings); !valid) return valid;
  // Only these two kernels are unbounded. Errors reach C·K, and their squares must not overflow.
  if (settings.kernel.kind == svm::KernelKind::rbf || settings.kernel.kind == svm::KernelKind::sigmoid) return {};
  const double largest = svm::FeatureSpace(settings.kernel, samples.x).largest_value();
  if (!(largest * std::max(1.0, settings.cost) < limits::magnitude)) return text::failure("error.kernel_overflow");
  return {};
}

}  // namespace data
