#version 330 core
#include "card.glsl"

in vec2 corner;

out vec2 uv;

void main() {
    uv = corner * 0.5 + 0.5;
    gl_Position = transform * vec4(corner, 0.0, 1.0);
}
