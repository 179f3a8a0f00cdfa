#version 300 es
// One quad over the plot. Its corners are given as places on the field's grid.
uniform vec2 bottom_left;
uniform vec2 top_right;
out vec2 place;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  place = mix(bottom_left, top_right, corner);
  gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
