#version 330 core
#include "card.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 color;

// 1 where `place`, which runs from 0 to 1, is less than `border` from any side, and otherwise 0.
float on_border(vec2 place) {
    vec2 inset = clamp(min(place, vec2(1.0) - place), 0.0, 1.0);
    return min(inset.x, inset.y) < border ? 1.0 : 0.0;
}

void main() {
    color = mix(texture(picture, uv) * tint, vec4(1.0), on_border(uv));
}
