// What every WebGL pass needs.
#pragma once

#include <GLES3/gl3.h>

#include <cstddef>
#include <span>

namespace render {

GLuint link_program(const char* vertex_source, const char* fragment_source);

/// An offset into a buffer, as GL takes it.
inline const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// One input of a vertex shader: floats, or bytes that stand for 0 to 1.
struct Attribute {
  GLint count;
  GLenum type;
  std::size_t offset;
};

/// A buffer of records, and how a vertex shader reads them: one for each vertex, or one for each instance.
class Vertices {
 public:
  Vertices(std::size_t record_size, std::span<const Attribute> attributes, bool per_instance);

  /// Makes these the records that the next draw calls read.
  void use(std::span<const std::byte> records) const;

 private:
  GLuint buffer_ = 0;
  GLuint layout_ = 0;
};

}  // namespace render
