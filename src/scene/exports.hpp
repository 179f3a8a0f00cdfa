// The files that a scene and its model can be saved as.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/write/long_text.hpp"
#include "scene/live_model.hpp"

namespace scene {

struct ExportFile {
  std::string_view name;
  /// What it is listed under: "tables", "libsvm" or "python".
  std::string_view group;
  bool needs_model = false;
};

/// The text files that make sense for this scene.
std::vector<ExportFile> export_files(const Scene& scene);

/// Why the model may not leave the page, if so: it is missing, unfinished, or of an older scene.
text::Result<void> check_exportable(const Scene& scene, const LiveModel& model);

/// A file that is being written. It keeps hold of what it reads, so the scene may change meanwhile.
struct Export {
  std::shared_ptr<const data::Dataset> given;
  std::shared_ptr<const Prepared> data;
  /// Null unless there is a model.
  std::shared_ptr<const Trained> trained;
  data::LongText text;
};

/// `name` must be one of those listed.
text::Result<Export> export_file(std::string_view name, const Scene& scene, const LiveModel& model);

}  // namespace scene
