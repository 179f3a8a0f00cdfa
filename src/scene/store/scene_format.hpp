#pragma once

#include "scene/scene.hpp"
#include "scene/store/bytes.hpp"

namespace scene {

/// The bytes behind a link or a scene file. docs/links.md describes them.
Bytes write_scene(const Scene& scene);
/// `write_scene` gives no fewer. This is quick at any size.
std::size_t least_scene_bytes(const Scene& scene);
text::Result<Scene> read_scene(std::span<const std::uint8_t> bytes);

/// Gives the bytes of `write_scene` a feature at a time, so that a large scene never holds up the page.
class SceneWriter {
 public:
  explicit SceneWriter(const Scene& scene);
  /// Nothing at the end.
  std::optional<Bytes> next_piece();

 private:
  /// All but the coordinates, for which it has a gap.
  Archive frame_;
  svm::Points x_;
  std::size_t pieces_written_ = 0;
  std::uint32_t hash_ = fingerprint({});
};

}  // namespace scene
