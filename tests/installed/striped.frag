#version 330 core

in vec3 facing;
in float stripes;

out vec4 color;

void main() {
    vec3 paint = mix(vec3(0.9, 0.2, 0.1), vec3(1.0), smoothstep(-0.3, 0.3, sin(stripes)));
    color = vec4(paint * (0.6 + 0.4 * dot(normalize(facing), vec3(0.6, 0.6, 0.5))), 1.0);
}
