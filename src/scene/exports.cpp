#include "scene/exports.hpp"

#include <algorithm>

#include "data/write/libsvm.hpp"
#include "data/write/python.hpp"
#include "data/write/tables.hpp"

namespace scene {
namespace {

struct Source {
  const Scene& scene;
  const Prepared& data;
  /// Only for a file that needs the model.
  const Trained* trained;
};

enum class Occasion : std::uint8_t { always, with_test_set, when_standardised };

struct Exporter {
  ExportFile file;
  Occasion occasion;
  data::LongText (*write)(const Source&);
};

data::LongText script_of(const Source& from) {
  svm::Settings settings = task_of(from.scene).settings;
  // scikit-learn keeps kernel values in single precision, and cannot aim as high as the page does.
  if (settings.options.aim) settings.options.aim = 1e-6;
  return data::sklearn_script(from.data.training, from.data.test.samples, settings, from.data.scaling.has_value());
}

using enum Occasion;

constexpr std::array exporters{
    Exporter{{"points.csv", "tables"}, always, [](const Source& from) { return data::points_csv(*from.scene.data); }},
    Exporter{{"training.csv", "tables"},
             with_test_set,
             [](const Source& from) { return data::points_csv(from.data.training); }},
    Exporter{
        {"test.csv", "tables"}, with_test_set, [](const Source& from) { return data::points_csv(from.data.test); }},
    Exporter{{"alphas.csv", "tables", true},
             always,
             [](const Source& from) { return data::alphas_csv(from.data.all, from.trained->pairs); }},
    Exporter{{"model.txt", "libsvm", true},
             always,
             [](const Source& from) { return data::libsvm_model(from.trained->classifier, from.data.all.classes); }},
    Exporter{{"model.range", "libsvm"},
             when_standardised,
             [](const Source& from) {
               return data::LongText().add(data::libsvm_range(from.data.scaling.value_or(data::Scaling{})));
             }},
    Exporter{{"training.txt", "libsvm"},
             always,
             [](const Source& from) { return data::libsvm_data(from.data.training.samples, from.data.all.classes); }},
    Exporter{{"test.txt", "libsvm"},
             with_test_set,
             [](const Source& from) { return data::libsvm_data(from.data.test.samples, from.data.all.classes); }},
    Exporter{{"model.py", "python"}, always, script_of},
};

}  // namespace

std::vector<ExportFile> export_files(const Scene& scene) {
  const auto data = prepared(scene);
  std::vector<ExportFile> files;
  for (const Exporter& exporter : exporters) {
    if (exporter.occasion == with_test_set && data->test_rows.empty()) continue;
    if (exporter.occasion == when_standardised && !data->scaling) continue;
    files.push_back(exporter.file);
  }
  return files;
}

text::Result<void> check_exportable(const Scene& scene, const LiveModel& model) {
  if (!model.is_for(scene) || model.progress()) return text::failure("export.solving");
  if (const auto& obstacle = model.obstacle()) return std::unexpected(*obstacle);
  const auto& scores = model.scores();
  if (!scores || scores->pair != model.pair().get()) return text::failure("export.solving");
  if (scores->trained->status != svm::Status::converged) return text::failure("export.unfinished");
  return {};
}

text::Result<Export> export_file(std::string_view name, const Scene& scene, const LiveModel& model) {
  const Exporter& exporter = *std::ranges::find(exporters, name, [](const Exporter& one) { return one.file.name; });
  if (const auto ready = check_exportable(scene, model); exporter.file.needs_model && !ready) {
    return std::unexpected(ready.error());
  }
  Export file{.given = scene.data, .data = prepared(scene), .trained = model.trained(), .text = {}};
  file.text = exporter.write({.scene = scene, .data = *file.data, .trained = file.trained.get()});
  return file;
}

}  // namespace scene
