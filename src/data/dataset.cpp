#include "data/dataset.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "text/numbers.hpp"

namespace data {

Dataset empty_plane() {
  return {.samples = {.x = svm::Points(2, {}), .labels = {}}, .classes = {"-1", "+1"}, .features = {}};
}

std::string feature_name(const Dataset& dataset, std::size_t feature) {
  return dataset.features.empty() ? numbered_feature(feature + 1) : dataset.features[feature];
}

bool are_numbers(const std::vector<std::string>& names) {
  return std::ranges::all_of(names, [](const std::string& name) { return text::parse_number(name).has_value(); });
}

svm::Indices class_order(const std::vector<std::string>& names) {
  const bool numeric = are_numbers(names);
  svm::Indices order = svm::all_indices(names.size());
  std::ranges::sort(order, {}, [&](std::size_t k) {
    return std::pair(numeric ? text::parse_number(names[k]).value_or(0) : 0, std::string_view(names[k]));
  });
  return order;
}

text::Result<Dataset> make_dataset(svm::Points x, svm::Indices labels, const std::vector<std::string>& names) {
  if (names.size() > limits::classes) return text::failure("error.too_many_classes", names.size(), limits::classes);
  if (const auto usable = check_values(x); !usable) return std::unexpected(usable.error());
  const svm::Indices order = class_order(names);
  svm::Indices rank(order.size());
  for (std::size_t k = 0; k < order.size(); ++k) rank[order[k]] = k;
  for (std::size_t& label : labels) label = rank[label];
  return Dataset{.samples = {.x = std::move(x), .labels = std::move(labels)},
                 .classes = svm::gather(names, order),
                 .features = {}};
}

text::Result<void> check_size(std::size_t rows, std::size_t features) {
  if (rows > limits::rows) return text::failure("error.too_many_rows", limits::rows);
  if (features > limits::values / std::max<std::size_t>(rows, 1)) {
    return text::failure("error.too_many_values", rows, features, limits::values);
  }
  return {};
}

text::Result<void> check_values(const svm::Points& x) {
  for (std::size_t i = 0; i < x.size(); ++i) {
    const svm::Point row = x[i];
    const auto bad = std::ranges::find_if_not(row, [](double value) { return std::abs(value) <= limits::magnitude; });
    if (bad == row.end()) continue;
    return text::failure(std::isfinite(*bad) ? "error.value_too_large" : "error.value_not_finite", i,
                         bad - row.begin());
  }
  return {};
}

}  // namespace data
