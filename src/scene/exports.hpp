// The files that a scene and its model can be saved as.
#pragma once

#include <string>
#include <string_view>
#include <vector>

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

/// The contents of a file. `name` must be one of those listed.
text::Result<std::string> export_file(std::string_view name, const Scene& scene, const LiveModel& model);

}  // namespace scene
