// Links and scene files. The input is sealed first, or the checksum would keep the fuzzer out.
#include <cstdlib>

#include "scene/store/scene_format.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  [[maybe_unused]] const auto unsealed = scene::read_scene({bytes, size});
  const auto scene = scene::read_scene(scene::seal(scene::Kind::scene, {bytes, size}));
  if (!scene) return 0;
  const scene::Bytes written = scene::write_scene(*scene);
  const auto again = scene::read_scene(written);
  if (!again || scene::write_scene(*again) != written) std::abort();
  return 0;
}
