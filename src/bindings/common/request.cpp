#include "bindings/common/request.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "data/settings.hpp"

namespace bindings {
namespace {

/// Reads options one by one, and remembers the first that is wrong.
class OptionReader {
 public:
  explicit OptionReader(val options) : options_(std::move(options)) {}

  val get(const char* name) {
    known_.emplace_back(name);
    return options_[name];
  }

  double number(const char* name, double fallback) {
    const val value = get(name);
    if (value.isNumber()) return value.as<double>();
    if (!value.isUndefined()) reject(text::message("error.must_be_number", name));
    return fallback;
  }

  std::int64_t whole(const char* name, std::int64_t fallback, std::int64_t most) {
    const double value = number(name, static_cast<double>(fallback));
    if (value >= 0 && value <= static_cast<double>(most) && value == std::floor(value)) {
      return static_cast<std::int64_t>(value);
    }
    reject(text::message("error.must_be_whole", name, most));
    return fallback;
  }

  template <typename Enum>
  std::optional<Enum> one_of(const char* name, std::span<const std::string_view> names) {
    const val value = get(name);
    if (value.isUndefined()) return std::nullopt;
    const auto found = std::ranges::find(names, value.isString() ? value.as<std::string>() : "");
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    reject(text::message("error.must_be_one_of", name, listed(names)));
    return std::nullopt;
  }

  void reject(text::Message problem) {
    if (verdict_) verdict_ = std::unexpected(std::move(problem));
  }

  text::Result<void> finish() {
    for (const std::string& name : strings(val::global("Object").call<val>("keys", options_))) {
      if (!std::ranges::contains(known_, name)) return text::failure("error.unknown_option", name, listed(known_));
    }
    return verdict_;
  }

 private:
  static std::string listed(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
    return list;
  }

  val options_;
  std::vector<std::string_view> known_;
  text::Result<void> verdict_;
};

bool is_word(const val& value, std::string_view word) { return value.isString() && value.as<std::string>() == word; }

double gamma_from(OptionReader& reader, const svm::Points& x) {
  const val gamma = reader.get("gamma");
  if (gamma.isNumber()) return gamma.as<double>();
  if (is_word(gamma, "auto")) return 1 / static_cast<double>(std::max<std::size_t>(x.features(), 1));
  if (!gamma.isUndefined() && !is_word(gamma, "scale")) reader.reject(text::message("error.gamma"));
  return data::scale_gamma(x);
}

std::vector<double> weights_from(OptionReader& reader, const data::Dataset& dataset) {
  const val given = reader.get("classWeights");
  if (given.isUndefined() || given.isNull()) return {};
  if (is_word(given, "balanced")) return svm::balanced_weights(dataset.samples);
  const bool plain_object =
      is_word(val::global("Object")["prototype"]["toString"].call<val>("call", given), "[object Object]");
  if (!plain_object) {
    reader.reject(text::message("error.class_weights"));
    return {};
  }
  std::vector<double> weights(dataset.classes.size(), 1);
  for (const std::string& name : strings(val::global("Object").call<val>("keys", given))) {
    const auto found = std::ranges::find(dataset.classes, name);
    if (found == dataset.classes.end()) {
      reader.reject(text::message("error.weight_of_unknown_class", name));
    } else if (!given[name].isNumber()) {
      reader.reject(text::message("error.class_weights"));
    } else {
      weights[static_cast<std::size_t>(found - dataset.classes.begin())] = given[name].as<double>();
    }
  }
  return weights;
}

}  // namespace

svm::Points points_from(const val& packed) {
  return {packed["features"].as<std::size_t>(), numbers<double>(packed["values"])};
}

val to_js(const svm::Points& points) {
  val packed = val::object();
  packed.set("features", points.features());
  packed.set("values", typed_array(points.coordinates()));
  return packed;
}

text::Result<data::Dataset> dataset_from(const val& packed) {
  return data::make_dataset(points_from(packed["x"]), numbers<std::size_t>(packed["labels"]), strings(packed["names"]));
}

text::Result<svm::Settings> settings_from(const val& options, const data::Dataset& dataset) {
  constexpr std::int64_t largest_safe_integer = (std::int64_t{1} << 53) - 1;
  OptionReader reader(options);
  svm::Settings settings;
  svm::Kernel& kernel = settings.kernel;
  kernel.kind = reader.one_of<svm::KernelKind>("kernel", data::kernel_names).value_or(kernel.kind);
  settings.cost = reader.number("C", settings.cost);
  kernel.gamma = gamma_from(reader, dataset.samples.x);
  kernel.degree = static_cast<int>(reader.whole("degree", kernel.degree, data::highest_degree));
  kernel.coef0 = reader.number("coef0", kernel.coef0);
  settings.class_weights = weights_from(reader, dataset);
  settings.options.tolerance = reader.number("tolerance", settings.options.tolerance);
  settings.options.max_steps = reader.whole("maxSteps", settings.options.max_steps, largest_safe_integer);
  settings.rule = reader.one_of<svm::Rule>("rule", data::rule_names);
  settings.seed = static_cast<std::uint64_t>(reader.whole("seed", 0, largest_safe_integer));
  return reader.finish().and_then([&] { return data::check_settings(settings); }).transform([&] { return settings; });
}

}  // namespace bindings
