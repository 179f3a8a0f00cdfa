#version 300 es
// A class's shape and a support vector's ring, from signed distances: sharp at any pixel density.
precision highp float;
uniform vec3 ink;
uniform vec3 paper;
uniform float density;
in vec2 offset;
flat in vec4 marker_form;
flat in vec4 marker_paint;
out vec4 colour;

// A regular polygon with a flat side at the bottom, `inner` from its centre.
float polygon(vec2 p, float sides, float inner) {
  float sector = 6.2831853 / sides;
  float angle = atan(p.x, p.y + 1e-6);
  return length(p) * cos(angle - sector * round(angle / sector)) - inner;
}

float plus(vec2 p, float radius) {
  vec2 q = abs(p);
  return max(min(q.x, q.y) - 0.4 * radius, max(q.x, q.y) - 1.1 * radius);
}

// In the order of the glyphs in src/ui/kit/theme.cpp.
float distance_to(int shape, vec2 p, float radius) {
  vec2 turned = 0.7071068 * vec2(p.x + p.y, p.x - p.y);
  switch (shape % 10) {
    case 0: return max(abs(p.x), abs(p.y)) - 0.88 * radius;
    case 1: return length(p) - radius;
    case 2: return polygon(p, 3.0, 0.68 * radius);
    case 3: return polygon(turned, 4.0, 0.88 * radius);
    case 4: return polygon(-p, 3.0, 0.68 * radius);
    case 5: return plus(p, radius);
    case 6: return plus(turned, radius);
    case 7: return polygon(-p.yx, 3.0, 0.68 * radius);
    case 8: return polygon(p.yx, 3.0, 0.68 * radius);
    default: return min(polygon(p, 3.0, 0.6 * radius), polygon(-p, 3.0, 0.6 * radius));
  }
}

float inside(float signed_distance) { return clamp(0.5 - signed_distance * density, 0.0, 1.0); }

vec4 over(vec4 under, vec3 paint, float cover) { return mix(under, vec4(paint, 1.0), cover); }

void main() {
  float radius = marker_form.x;
  float ring = marker_form.y;
  int style = int(marker_form.w);
  colour = vec4(0.0);
  if (ring > 0.0) {
    float from_ring = length(offset) - ring;
    if ((style & 1) != 0) colour = over(colour, ink, 0.16 * inside(from_ring));
    colour = over(colour, ink, 0.9 * inside(abs(from_ring) - 0.12 * radius));
  }
  float from_shape = distance_to(int(marker_form.z), offset, radius);
  colour = over(colour, paper, 0.8 * inside(from_shape - 0.15 * radius));
  colour = over(colour, marker_paint.rgb, inside(from_shape));
  if ((style & 2) != 0) colour = over(colour, paper, inside(from_shape + 0.33 * radius));
  colour *= marker_paint.a;
}
