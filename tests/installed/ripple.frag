#version 330 core

uniform float rings;
in vec2 uv;
out vec4 color;

void main() {
    color = vec4(0.5 + 0.5 * cos(rings * distance(uv, vec2(0.5))), uv, 1.0);
}
