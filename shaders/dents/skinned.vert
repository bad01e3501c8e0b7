#version 330 core
#include "dented.glsl"
#include "blow.glsl"
#include "../shared/bones.glsl"

uniform sampler2D blows;
uniform sampler2D skeleton;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 vertex_color;
in vec2 mask_uv;
in vec3 push;
in vec2 push_uv;
in vec3 gradient_u;
in vec3 gradient_v;
in vec4 bones;
in vec4 weights;

out vec3 world_position;
out vec3 world_normal;
out vec3 tilt_u;
out vec3 tilt_v;
out vec2 texcoord;
out vec4 vertex_tint;
out vec2 mask_coord;

// Adds `weight` times one bone's matrix to `sum`.
Pose add_bone(Pose sum, float bone, float weight) {
    Pose pose = bone_pose(skeleton, bone);
    return Pose(sum.x + pose.x * weight, sum.y + pose.y * weight, sum.z + pose.z * weight);
}

// The matrices of the vertex's four `bones`, blended by its four `weights`.
Pose skin_pose() {
    Pose sum = Pose(vec4(0.0), vec4(0.0), vec4(0.0));
    sum = add_bone(sum, bones.x, weights.x);
    sum = add_bone(sum, bones.y, weights.y);
    sum = add_bone(sum, bones.z, weights.z);
    return add_bone(sum, bones.w, weights.w);
}

vec3 to_world(Pose pose, vec4 v) {
    return (model * vec4(posed(pose, v), v.w)).xyz;
}

void main() {
    Pose pose = skin_pose();
    vec3 moved = blown_position(dents, blows, position, push, push_uv, depth);
    Tilts tilts =
        blown_tilts(dents, blows, normal, push, mask_uv, gradient_u, gradient_v, normal_depth);
    world_position = to_world(pose, vec4(moved, 1.0));
    world_normal = to_world(pose, vec4(tilts.normal, 0.0));
    tilt_u = to_world(pose, vec4(tilts.u, 0.0));
    tilt_v = to_world(pose, vec4(tilts.v, 0.0));
    texcoord = uv;
    vertex_tint = vertex_color;
    mask_coord = mask_uv;
    gl_Position = scene.view_projection * vec4(world_position, 1.0);
}
