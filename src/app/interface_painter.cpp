#include "app/interface_painter.hpp"

#include <array>
#include <cmath>

#include "shaders.hpp"

namespace app {
namespace {

constexpr std::array<render::Attribute, 3> vertex_attributes{{{2, GL_FLOAT, offsetof(ImDrawVert, pos)},
                                                              {2, GL_FLOAT, offsetof(ImDrawVert, uv)},
                                                              {4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col)}}};

/// Does what ImGui has asked for a texture. One without a name is new, or was lost with the context.
void serve(ImTextureData& texture) {
  auto name = static_cast<GLuint>(texture.TexID);
  if (texture.Status == ImTextureStatus_WantDestroy || texture.Status == ImTextureStatus_Destroyed) {
    if (texture.UnusedFrames == 0) return;
    glDeleteTextures(1, &name);
    texture.SetTexID(ImTextureID_Invalid);
    texture.SetStatus(ImTextureStatus_Destroyed);
    return;
  }
  if (name == 0) {
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texture.Width, texture.Height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texture.Pixels);
    texture.SetTexID(name);
  } else if (texture.Status == ImTextureStatus_WantUpdates) {
    glBindTexture(GL_TEXTURE_2D, name);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, texture.Width);
    for (const ImTextureRect changed : texture.Updates) {
      glTexSubImage2D(GL_TEXTURE_2D, 0, changed.x, changed.y, changed.w, changed.h, GL_RGBA, GL_UNSIGNED_BYTE,
                      texture.GetPixelsAt(changed.x, changed.y));
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  }
  texture.SetStatus(ImTextureStatus_OK);
}

}  // namespace

InterfacePainter::InterfacePainter()
    : program_(render::link_program(shaders::interface_vert, shaders::interface_frag)),
      vertices_(sizeof(ImDrawVert), vertex_attributes, false) {
  glGenBuffers(1, &indices_);
}

void InterfacePainter::paint(const ImDrawData& data) const {
  for (ImTextureData* texture : *data.Textures) serve(*texture);
  const auto device = [&](float length) { return static_cast<GLint>(length * data.FramebufferScale.x); };
  const GLint height = device(data.DisplaySize.y);
  glViewport(0, 0, device(data.DisplaySize.x), height);
  glUseProgram(program_);
  glUniform2f(glGetUniformLocation(program_, "size"), data.DisplaySize.x, data.DisplaySize.y);
  glEnable(GL_SCISSOR_TEST);
  for (const ImDrawList* list : data.CmdLists) {
    vertices_.use(std::as_bytes(std::span(list->VtxBuffer.begin(), list->VtxBuffer.end())));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const auto [left, top, right, bottom] = command.ClipRect;
      if (right <= left || bottom <= top) continue;
      glScissor(device(left), height - device(bottom), device(right) - device(left), device(bottom) - device(top));
      glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
      glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                     render::buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace app
