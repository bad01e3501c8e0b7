#include "lessons/props/indoor/drum.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"

PtSurface *pt_drum(PtPool *pool, PtVec3 color) {
    const vec2 foot[] = {{0, 0}, {0.3f, 0}, {0.3f, 0.03f}, {0.285f, 0.03f}};
    const vec2 wall[] = {{0.285f, 0.03f},  {0.285f, 0.24f},  {0.285f, 0.265f}, {0.297f, 0.285f},
                         {0.297f, 0.305f}, {0.285f, 0.325f}, {0.285f, 0.35f},  {0.285f, 0.53f},
                         {0.285f, 0.555f}, {0.297f, 0.575f}, {0.297f, 0.595f}, {0.285f, 0.615f},
                         {0.285f, 0.64f},  {0.285f, 0.85f}};
    const vec2 rim[] = {
        {0.285f, 0.85f}, {0.3f, 0.85f}, {0.3f, 0.88f}, {0.278f, 0.88f}, {0.278f, 0.85f}};
    const vec2 lid[] = {{0.278f, 0.85f}, {0, 0.85f}};
    const vec3 up = {0, 1, 0};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 28;
    builder.color = color;
    pt_builder_revolve(&builder, vec3(0), up, wall, PT_COUNT(wall));
    pt_builder_revolve(&builder, vec3(0), up, lid, PT_COUNT(lid));
    builder.color = vec3(0.32f, 0.33f, 0.35f);
    pt_builder_revolve(&builder, vec3(0), up, foot, PT_COUNT(foot));
    pt_builder_revolve(&builder, vec3(0), up, rim, PT_COUNT(rim));
    builder.sides = 6;
    pt_builder_cylinder(&builder, vec3(0.17f, 0.85f, 0), vec3(0.17f, 0.875f, 0), 0.04f, 0.04f);
    return pt_builder_finish(&builder);
}
