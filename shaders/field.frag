#version 300 es
// Shades f, and draws its contours at 0 and ±1, from values on a grid.
precision highp float;
uniform highp sampler2D values;
uniform vec3 negative;
uniform vec3 positive;
uniform vec3 boundary;
uniform bool ghost;
uniform float density;
in vec2 place;
out vec4 colour;

// Catmull-Rom weights: the curve passes through the nodes, with no corners at them.
vec4 weights(float t) {
  return 0.5 * vec4(((2.0 - t) * t - 1.0) * t, (3.0 * t - 5.0) * t * t + 2.0, ((4.0 - 3.0 * t) * t + 1.0) * t,
                    (t - 1.0) * t * t);
}

vec4 row_at(ivec2 node) {
  return vec4(texelFetch(values, node + ivec2(-1, 0), 0).r, texelFetch(values, node, 0).r,
              texelFetch(values, node + ivec2(1, 0), 0).r, texelFetch(values, node + ivec2(2, 0), 0).r);
}

float interpolate(vec2 at) {
  at = clamp(at, vec2(1.0), vec2(textureSize(values, 0)) - 2.001);
  ivec2 node = ivec2(at);
  mat4 rows = mat4(row_at(node + ivec2(0, -1)), row_at(node), row_at(node + ivec2(0, 1)), row_at(node + ivec2(0, 2)));
  return dot(weights(fract(at.x)) * rows, weights(fract(at.y)));
}

// How much of this pixel a line along f = level covers. The small addition keeps a flat f from being all line.
float contour(float f, float slope, float level, float width) {
  float pixels_away = (abs(f - level) + 1e-12) / max(slope, 1e-20);
  return clamp(0.5 * width * density + 0.5 - pixels_away, 0.0, 1.0);
}

vec4 over(vec4 under, vec3 paint, float cover) { return mix(under, vec4(paint, 1.0), cover); }

void main() {
  float f = interpolate(place);
  vec2 gradient = vec2(dFdx(f), dFdy(f));
  float slope = length(gradient);
  if (ghost) {
    float along = abs(gradient.x) > abs(gradient.y) ? gl_FragCoord.y : gl_FragCoord.x;
    colour = over(vec4(0.0), boundary, contour(f, slope, 0.0, 2.4) * step(0.35, fract(along / (11.0 * density))));
    return;
  }
  vec3 side = f > 0.0 ? positive : negative;
  // The tint deepens across the margin, and steps up where a point would be safe.
  colour = over(vec4(0.0), side, abs(f) < 1.0 ? 0.02 + 0.09 * abs(f) : 0.17);
  colour = over(colour, side, contour(abs(f), slope, 1.0, 1.2));
  colour = over(colour, boundary, contour(f, slope, 0.0, 2.4));
}
