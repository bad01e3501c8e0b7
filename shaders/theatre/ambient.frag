#version 330 core
#include "recorded.glsl"

layout(std140) uniform Uniforms {
    vec4 lamp_positions[3];
    vec4 lamp_colors[3];
    vec3 from_above;
    vec3 from_below;
    vec3 room_low;
    vec3 room_high;
};

uniform sampler2D albedos;
uniform sampler2D normals;
uniform sampler2D positions;

out vec4 color;

// A wall or floor takes light from what is near it, unless that lies flat against it.
float openness_at(vec3 position, vec3 normal) {
    vec3 gap = clamp(min(position - room_low, room_high - position), 0.0, 1.0);
    vec3 nearness = (vec3(1.0) - gap) * (vec3(1.0) - gap);
    vec3 left = vec3(1.0) - nearness * (vec3(1.0) - abs(normal)) * 0.55;
    return left.x * left.y * left.z;
}

void main() {
    GBufferTexel surface = read_gbuffer(albedos, normals, positions, ivec2(gl_FragCoord.xy));
    vec3 light = mix(from_below, from_above, surface.normal.y * 0.5 + 0.5);
    for (int i = 0; i < 3; i++) {
        vec3 to_lamp = lamp_positions[i].xyz - surface.position;
        float squared = dot(to_lamp, to_lamp) + 0.1;
        float facing = max(dot(surface.normal, to_lamp), 0.0) * inversesqrt(squared);
        light += lamp_colors[i].xyz * (facing / squared);
    }
    light = light * openness_at(surface.position, surface.normal) + vec3(surface.glow);
    color = vec4(surface.albedo * light, 1.0);
}
