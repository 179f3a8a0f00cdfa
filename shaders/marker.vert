#version 300 es
// One quad for each point, large enough for its ring.
layout(location = 0) in vec2 centre;
layout(location = 1) in vec4 form;  // radius, ring radius, shape, style
layout(location = 2) in vec4 paint;
uniform vec4 area;  // left, top, width, height
out vec2 offset;
flat out vec4 marker_form;
flat out vec4 marker_paint;

void main() {
  vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
  offset = corner * (max(1.4 * form.x, form.y) + 2.0);
  marker_form = form;
  marker_paint = paint;
  vec2 unit = (centre + offset - area.xy) / area.zw;
  gl_Position = vec4(2.0 * unit.x - 1.0, 1.0 - 2.0 * unit.y, 0.0, 1.0);
}
