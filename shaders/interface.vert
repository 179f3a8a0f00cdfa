#version 300 es
// Dear ImGui's triangles, which are given in CSS pixels from the top left.
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 corner_in_texture;
layout(location = 2) in vec4 corner_tint;
uniform vec2 size;
out vec2 in_texture;
out vec4 tint;

void main() {
  in_texture = corner_in_texture;
  tint = corner_tint;
  gl_Position = vec4(2.0 * corner.x / size.x - 1.0, 1.0 - 2.0 * corner.y / size.y, 0.0, 1.0);
}
