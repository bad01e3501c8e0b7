#include "lessons/props/outdoor/brick_wall.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/props/modelling/mesh_builder.h"

enum { COURSES = 12, BRICKS = 5 };

static const float COURSE_M = 0.1f, JOINT_M = 0.014f, WALL_THICKNESS_M = 0.22f;

// Every other course begins and ends with half a brick.
static void lay_course(PtMeshBuilder *builder, int course, uint32_t seed) {
    static const vec3 CLAYS[] = {
        {0.46f, 0.15f, 0.08f}, {0.38f, 0.11f, 0.07f}, {0.52f, 0.21f, 0.11f}};
    const float half_m = PT_BRICK_WALL_LENGTH_M / 2;
    const float brick_m = PT_BRICK_WALL_LENGTH_M / BRICKS;
    for (int i = 0; i < BRICKS + course % 2; i++) {
        float start = ((float)i - 0.5f * (float)(course % 2)) * brick_m - half_m;
        float left = max(start, -half_m);
        float right = min(start + brick_m, half_m);
        builder->color =
            CLAYS[pt_hash(pt_hash(seed) + (uint32_t)(course * 8 + i)) % PT_COUNT(CLAYS)];
        pt_builder_box(builder, vec3((left + right) / 2, ((float)course + 0.5f) * COURSE_M, 0),
                       vec3(right - left - JOINT_M, COURSE_M - JOINT_M, WALL_THICKNESS_M), 0);
    }
}

PtSurface *pt_brick_wall(PtPool *pool, uint32_t seed) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    for (int course = 0; course < COURSES; course++) {
        lay_course(&builder, course, seed);
    }
    const float height_m = COURSES * COURSE_M;
    builder.color = vec3(0.62f, 0.58f, 0.52f);
    pt_builder_box(&builder, vec3(0, height_m / 2, 0),
                   vec3(PT_BRICK_WALL_LENGTH_M - 0.024f, height_m, WALL_THICKNESS_M - 0.01f), 0);
    pt_builder_box(&builder, vec3(0, height_m + 0.025f, 0),
                   vec3(PT_BRICK_WALL_LENGTH_M + 0.06f, 0.06f, WALL_THICKNESS_M + 0.08f), 0.012f);
    return pt_builder_finish(&builder);
}
