#include "render/painter.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "shaders.hpp"

namespace render {
namespace {

constexpr std::array<Attribute, 3> marker_attributes{{{2, GL_FLOAT, offsetof(Marker, centre)},
                                                      {4, GL_FLOAT, offsetof(Marker, radius)},
                                                      {4, GL_UNSIGNED_BYTE, offsetof(Marker, colour)}}};

std::array<float, 4> channels(Colour colour) {
  const auto channel = [&](int k) { return static_cast<float>((colour >> (8 * k)) & 0xff) / 255; };
  return {channel(0), channel(1), channel(2), channel(3)};
}

void set_colour(GLuint program, const char* name, Colour colour) {
  glUniform3fv(glGetUniformLocation(program, name), 1, channels(colour).data());
}

void upload(const auto& field) {
  std::vector<float> values(field.values().size());
  std::ranges::transform(field.values(), values.begin(), [](double value) {
    return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -1e18, 1e18));
  });
  // Read with texelFetch, as some phones cannot filter float textures.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, static_cast<GLsizei>(field.grid().columns),
               static_cast<GLsizei>(field.grid().rows), 0, GL_RED, GL_FLOAT, values.data());
}

}  // namespace

Painter::Painter()
    : field_program_(link_program(shaders::field_vert, shaders::field_frag)),
      marker_program_(link_program(shaders::marker_vert, shaders::marker_frag)),
      markers_(sizeof(Marker), marker_attributes, true) {}

void Painter::paint(const Picture& picture, int width, int height, float density) {
  const auto [red, green, blue, alpha] = channels(picture.background);
  glBindVertexArray(0);
  glViewport(0, 0, width, height);
  glClearColor(red, green, blue, alpha);
  glClear(GL_COLOR_BUFFER_BIT);

  const Area& area = picture.camera.area();
  const auto device = [&](float length) { return static_cast<GLint>(std::lround(length * density)); };
  glViewport(device(area.left), height - device(area.top + area.height), device(area.width), device(area.height));
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (picture.regions) paint_regions(picture, density);
  textures_.resize(std::max(textures_.size(), picture.fields.size()));
  for (std::size_t k = 0; k < picture.fields.size(); ++k) {
    if (picture.fields[k].field) paint_field(picture.fields[k], picture.camera, textures_[k], density);
  }
  if (!picture.markers.empty()) paint_markers(picture, density);
}

template <typename Values>
void Painter::use(GLuint program, const std::shared_ptr<const Values>& values, const Camera& camera, Texture& texture) {
  if (texture.name == 0) glGenTextures(1, &texture.name);
  glBindTexture(GL_TEXTURE_2D, texture.name);
  if (std::exchange(texture.holds, values) != values) upload(*values);

  // The area's corners as places on the grid, which may have been made for another view.
  const svm::Grid& grid = values->grid();
  const Area& area = camera.area();
  const auto on_grid = [&](const char* name, Pixel pixel) {
    const Place place = camera.to_plane(pixel);
    glUniform2f(glGetUniformLocation(program, name), static_cast<float>((place[0] - grid.left) / grid.step_x),
                static_cast<float>((place[1] - grid.bottom) / grid.step_y));
  };
  glUseProgram(program);
  on_grid("bottom_left", {.x = area.left, .y = area.top + area.height});
  on_grid("top_right", {.x = area.left + area.width, .y = area.top});
}

void Painter::paint_regions(const Picture& picture, float density) {
  if (regions_program_ == 0) regions_program_ = link_program(shaders::field_vert, shaders::regions_frag);
  use(regions_program_, picture.regions, picture.camera, regions_texture_);
  for (std::size_t k = 0; k < picture.palette.size(); ++k) {
    set_colour(regions_program_, ("palette[" + std::to_string(k) + "]").c_str(), picture.palette[k]);
  }
  set_colour(regions_program_, "boundary", picture.ink);
  glUniform1f(glGetUniformLocation(regions_program_, "density"), density);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Painter::paint_field(const FieldLayer& layer, const Camera& camera, Texture& texture, float density) const {
  use(field_program_, layer.field, camera, texture);
  set_colour(field_program_, "negative", layer.style.negative);
  set_colour(field_program_, "positive", layer.style.positive);
  set_colour(field_program_, "boundary", layer.style.boundary);
  glUniform1i(glGetUniformLocation(field_program_, "ghost"), layer.style.ghost ? 1 : 0);
  glUniform1f(glGetUniformLocation(field_program_, "density"), density);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Painter::paint_markers(const Picture& picture, float density) const {
  const Area& area = picture.camera.area();
  glUseProgram(marker_program_);
  glUniform4f(glGetUniformLocation(marker_program_, "area"), area.left, area.top, area.width, area.height);
  glUniform1f(glGetUniformLocation(marker_program_, "density"), density);
  set_colour(marker_program_, "ink", picture.ink);
  set_colour(marker_program_, "paper", picture.background);
  markers_.use(std::as_bytes(std::span(picture.markers)));
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(picture.markers.size()));
}

}  // namespace render
