#include "render/gl.hpp"

#include <utility>

namespace render {

GLuint link_program(const char* vertex_source, const char* fragment_source) {
  const GLuint program = glCreateProgram();
  for (const auto& [stage, source] :
       {std::pair{GL_VERTEX_SHADER, vertex_source}, {GL_FRAGMENT_SHADER, fragment_source}}) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

Vertices::Vertices(std::size_t record_size, std::span<const Attribute> attributes, bool per_instance) {
  glGenBuffers(1, &buffer_);
  glGenVertexArrays(1, &layout_);
  use({});
  for (GLuint place = 0; const auto [count, type, offset] : attributes) {
    glEnableVertexAttribArray(place);
    glVertexAttribPointer(place, count, type, type != GL_FLOAT, static_cast<GLsizei>(record_size),
                          buffer_offset(offset));
    glVertexAttribDivisor(place++, per_instance ? 1 : 0);
  }
}

void Vertices::use(std::span<const std::byte> records) const {
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(records.size()), records.data(), GL_STREAM_DRAW);
}

}  // namespace render
