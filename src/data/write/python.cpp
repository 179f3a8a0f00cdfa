#include "data/write/python.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/numbers.hpp"

namespace data {
namespace {

std::string python_string(std::string_view words) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string literal = "\"";
  for (const char letter : words) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ') {
      literal += {'\\', 'x', hex[code / 16], hex[code % 16]};
    } else {
      literal.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
    }
  }
  return literal + '"';
}

std::string python_items(const auto& items, auto write) {
  std::string list;
  for (const auto& item : items) list.append(list.empty() ? "" : ", ").append(write(item));
  return list;
}

void add_python_rows(LongText& script, const std::string& name, const svm::Samples& samples) {
  script.add(name + " = np.array([\n").add_lines(samples.size(), [samples](std::size_t i) {
    return "    [" + python_items(samples.x[i], text::exact) + ", " + std::to_string(samples.labels[i]) + "],\n";
  });
  script.add("], dtype=float)\nX_" + name + ", y_" + name + " = " + name + "[:, :-1], " + name +
             "[:, -1].astype(int)\n\n");
}

std::string svc_call(const svm::Samples& samples, const svm::Settings& settings) {
  using enum svm::KernelKind;
  constexpr std::array<std::string_view, 4> names{"linear", "rbf", "poly", "sigmoid"};
  const svm::Kernel& kernel = settings.kernel;
  std::string call =
      "SVC(kernel=" + python_string(names[std::to_underlying(kernel.kind)]) + ", C=" + text::exact(settings.cost);
  if (kernel.kind != linear) call += ", gamma=" + text::exact(kernel.gamma);
  if (kernel.kind == polynomial) call += ", degree=" + std::to_string(kernel.degree);
  if (kernel.kind == polynomial || kernel.kind == sigmoid) call += ", coef0=" + text::exact(kernel.coef0);
  if (!settings.class_weights.empty()) {
    svm::Indices present = svm::all_indices(settings.class_weights.size());
    std::erase_if(present, [&](std::size_t k) { return !std::ranges::contains(samples.labels, k); });
    const auto entry = [&](std::size_t k) { return std::to_string(k) + ": " + text::exact(settings.class_weights[k]); };
    call += ", class_weight={" + python_items(present, entry) + '}';
  }
  return call + ", tol=" + text::exact(settings.options.aim.value_or(settings.options.tolerance)) + ')';
}

}  // namespace

LongText sklearn_script(const Dataset& training, const svm::Samples& test, const svm::Settings& settings,
                        bool standardise) {
  std::string code = "# " + text::tr("script.title") + "\nimport numpy as np\n";
  if (standardise) {
    code += "from sklearn.pipeline import make_pipeline\nfrom sklearn.preprocessing import StandardScaler\n";
  }
  code += "from sklearn.svm import SVC\n\n";
  if (!training.features.empty()) code += "features = [" + python_items(training.features, python_string) + "]\n";
  code += "classes = [" + python_items(training.classes, python_string) + "]\n\n# " + text::tr("script.rows") + '\n';
  LongText script;
  add_python_rows(script.add(code), "train", training.samples);
  if (test.size() > 0) add_python_rows(script, "test", test);

  code = "svc = " + svc_call(training.samples, settings) + '\n';
  code += standardise ? "model = make_pipeline(StandardScaler(), svc)\n" : "model = svc\n";
  code += "model.fit(X_train, y_train)\n\n";

  const auto print = [&](std::string_view key, const std::string& value) {
    code += "print(" + python_string(text::tr(key)) + ", " + value + ")\n";
  };
  print("script.support_vectors", "len(svc.support_)");
  if (training.classes.size() == 2) print("script.bias", "svc.intercept_[0]");
  print("script.training_error", "np.mean(model.predict(X_train) != y_train)");
  if (test.size() > 0) print("script.test_error", "np.mean(model.predict(X_test) != y_test)");
  return script.add(code);
}

}  // namespace data
