#version 330 core
#include "shadowed.glsl"

in vec3 position;
in vec3 normal;

out vec3 world_normal;
out vec3 in_map;

void main() {
    vec3 world = (model * vec4(position, 1.0)).xyz;
    world_normal = normalize(mat3(model) * normal);
    vec4 from_sun = sun_projection * vec4(world + world_normal * normal_offset, 1.0);
    in_map = from_sun.xyz * 0.5 + 0.5;
    gl_Position = view_projection * vec4(world, 1.0);
}
