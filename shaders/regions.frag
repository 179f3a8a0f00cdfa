#version 300 es
// Tints each class's region and draws the borders, from the grid of src/render/regions.hpp.
precision highp float;
uniform highp sampler2D values;
uniform vec3 palette[10];
uniform vec3 boundary;
uniform float density;
in vec2 place;
out vec4 colour;

void main() {
  vec2 at = clamp(place, vec2(0.0), vec2(textureSize(values, 0)) - 1.001);
  ivec2 node = ivec2(at);
  vec4 corners = vec4(texelFetch(values, node, 0).r, texelFetch(values, node + ivec2(1, 0), 0).r,
                      texelFetch(values, node + ivec2(0, 1), 0).r, texelFetch(values, node + ivec2(1, 1), 0).r);
  vec4 winners = floor(corners / 4.0);
  vec2 t = fract(at);
  vec4 weights = vec4(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4(1.0 - t.y, 1.0 - t.y, t.y, t.y);
  vec4 distances = (corners - 4.0 * winners) * weights;

  // Counted positive inside a region and negative outside, the distance crosses zero at its border.
  float depth = -4.0;
  float winner = 0.0;
  for (int k = 0; k < 4; ++k) {
    float inside = dot(distances, 2.0 * vec4(equal(winners, vec4(winners[k]))) - 1.0);
    if (inside > depth) {
      depth = inside;
      winner = winners[k];
    }
  }
  float pixels_away = depth / abs(dFdx(place.x));
  float line = clamp(0.9 * density + 0.5 - pixels_away, 0.0, 1.0) * step(depth, 2.9);
  colour = mix(0.15 * vec4(palette[int(winner) % 10], 1.0), vec4(boundary, 1.0), line);
}
