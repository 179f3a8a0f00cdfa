#pragma once

#include "scene/scene.hpp"
#include "scene/store/bytes.hpp"

namespace scene {

/// The bytes behind a link or a scene file. docs/links.md describes them.
Bytes write_scene(const Scene& scene);
text::Result<Scene> read_scene(std::span<const std::uint8_t> bytes);

}  // namespace scene
