#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 in_texture;
in vec4 tint;
out vec4 colour;

void main() {
  vec4 paint = tint * texture(atlas, in_texture);
  colour = vec4(paint.rgb * paint.a, paint.a);
}
