#include "lessons/props/indoor/fountain.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/props/textures/paving.h"

static const vec3 STONES[] = {{0.46f, 0.40f, 0.32f}, {0.38f, 0.33f, 0.27f}, {0.52f, 0.47f, 0.39f}};
static const vec3 COPPER = {0.62f, 0.27f, 0.12f}, IRON = {0.03f, 0.03f, 0.03f};

// A row of `count` blocks, each `step` from the last, in shades that follow from the seed.
static void add_blocks(PtMeshBuilder *builder, PtRandom *random, vec3 middle, vec3 step, vec3 size,
                       int count) {
    for (int i = 0; i < count; i++) {
        builder->color = STONES[(int)pt_random(random, 0, 2.99f)];
        pt_builder_box(builder, add(middle, scale(step, (float)i - (float)(count - 1) / 2)), size,
                       0.02f);
    }
}

static void add_frame(PtMeshBuilder *builder, PtRandom *random) {
    float top = PT_SPOUT_HEIGHT_M;
    for (int i = 0; i < 2; i++) {
        vec3 side = vec3(i ? 1 : -1, 1, 1);
        vec3 course = mul(PT_PIER_SIZE, vec3(1, 1.0f / 7, 1));
        add_blocks(builder, random, mul(PT_PIER_CENTRE, side), vec3(0, course.y, 0), course, 7);
        vec3 lantern = mul(PT_FOUNTAIN_LANTERN, side);
        builder->color = IRON;
        pt_builder_cylinder(builder, vec3(lantern.x, lantern.y + 0.1f, 0.2f),
                            add(lantern, vec3(0, 0.2f, 0)), 0.015f, 0.015f);
        pt_builder_cylinder(builder, add(lantern, vec3(0, 0.09f, 0)),
                            add(lantern, vec3(0, 0.22f, 0)), 0.12f, 0.02f);
    }
    add_blocks(builder, random, vec3(0, top + 0.17f, -0.1f), vec3(0.8f, 0, 0),
               vec3(0.8f, 0.34f, 0.7f), 7);
    builder->color = COPPER;
    pt_builder_box(builder, vec3(0, top, 0.1f), vec3(PT_SPOUT_WIDTH_M + 0.1f, 0.09f, 0.4f), 0.015f);
}

static void add_basin(PtMeshBuilder *builder, PtRandom *random) {
    float rim = PT_BASIN_RIM_M;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        add_blocks(builder, random, vec3(0, rim / 2, 0.25f + side * 1.325f), vec3(0.78f, 0, 0),
                   vec3(0.78f, rim, 0.25f), 8);
        add_blocks(builder, random, vec3(side * 2.995f, rim / 2, 0.25f), vec3(0, 0, 0.8f),
                   vec3(0.25f, rim, 0.8f), 3);
    }
    float level = PT_POOL_LEVEL_M;
    const vec3 water[] = {{-3, level, 1.5f}, {3, level, 1.5f}, {3, level, -1}, {-3, level, -1}};
    builder->color = vec3(0.05f, 0.22f, 0.34f);
    pt_builder_polygon(builder, water, PT_COUNT(water));
}

static void add_cypresses(PtMeshBuilder *builder, PtRandom *random) {
    static const vec2 SHAPE[] = {{0, 0},        {0.8f, 0.05f}, {1, 0.25f},
                                 {0.85f, 0.5f}, {0.5f, 0.8f},  {0, 1}};
    builder->color = vec3(0.05f, 0.15f, 0.07f);
    for (int i = -10; i <= 6; i++) {
        float height = pt_random(random, 3, 4.6f);
        float z = pt_random(random, -7, -6);
        vec2 outline[PT_COUNT(SHAPE)];
        for (int k = 0; k < PT_COUNT(SHAPE); k++) {
            outline[k] = mul(SHAPE[k], vec2(0.62f, height));
        }
        pt_builder_revolve(builder, vec3((float)i * 1.05f, 0, z), vec3(0, 1, 0), outline,
                           PT_COUNT(outline));
    }
}

PtSurface *pt_fountain(PtPool *pool, uint32_t seed) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    PtRandom random = {.seed = seed};
    add_frame(&builder, &random);
    add_basin(&builder, &random);
    add_cypresses(&builder, &random);
    return pt_builder_finish(&builder);
}

PtSurface *pt_fountain_lanterns(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(1, 0.6f, 0.25f);
    pt_builder_ball(&builder, PT_FOUNTAIN_LANTERN, vec3(0.08f, 0.12f, 0.08f));
    pt_builder_ball(&builder, mul(PT_FOUNTAIN_LANTERN, vec3(-1, 1, 1)), vec3(0.08f, 0.12f, 0.08f));
    return pt_builder_finish(&builder);
}

PtSurface *pt_fountain_terrace(PtPool *pool, uint32_t seed) {
    const vec3 corners[] = {{-14, 0, 10}, {10, 0, 10}, {10, 0, -8}, {-14, 0, -8}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    pt_builder_polygon(&builder, corners, PT_COUNT(corners));
    PtSurface *terrace = pt_builder_finish(&builder);
    if (!terrace) {
        return NULL;
    }
    for (int i = 0; i < terrace->vertex_count; i++) {
        vec3 position = terrace->vertices[i].position;
        terrace->vertices[i].uv = scale(vec2(position.x, -position.z), 1 / PT_PAVING_SIZE_M);
    }
    terrace->parts[0].has_uvs = true;
    terrace->parts[0].picture = pt_paving_picture(pool, seed);
    return terrace;
}

PtSurface *pt_fountain_ball(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = COPPER;
    pt_builder_cylinder(&builder, vec3(0), vec3(0, -10, 0), 0.1f, 0.1f);
    builder.sides = 32;
    pt_builder_ball(&builder, vec3(0), vec3(1));
    return pt_builder_finish(&builder);
}

// Cones from joint to joint, with a ball to round each. A joint is x, y and a radius.
static void add_limb(PtMeshBuilder *builder, const vec3 *joints, int count, float z) {
    for (int i = 0; i + 1 < count; i++) {
        vec3 from = vec3(xy(joints[i]), z);
        pt_builder_ball(builder, from, vec3(joints[i].z));
        pt_builder_cylinder(builder, from, vec3(xy(joints[i + 1]), z), joints[i].z,
                            joints[i + 1].z);
    }
}

PtSurface *pt_heron(PtPool *pool) {
    static const vec3 BODY[] = {{-0.33f, 0.38f, 0.008f}, {-0.1f, 0.5f, 0.085f},
                                {0.02f, 0.57f, 0.095f},  {0.13f, 0.66f, 0.042f},
                                {0.14f, 0.74f, 0.028f},  {0.07f, 0.82f, 0.023f},
                                {0.06f, 0.9f, 0.022f},   {0.11f, 0.96f, 0.036f},
                                {0.17f, 0.955f, 0.02f},  {0.32f, 0.93f, 0.002f}};
    static const vec3 CREST[] = {{0.1f, 0.98f, 0.012f}, {-0.04f, 0.97f, 0.002f}};
    static const vec3 LEGS[2][3] = {
        {{-0.04f, 0.48f, 0.025f}, {-0.08f, 0.26f, 0.012f}, {-0.06f, 0, 0.01f}},
        {{-0.01f, 0.48f, 0.025f}, {0.01f, 0.26f, 0.012f}, {0.09f, 0, 0.01f}}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.6f, 0.42f, 0.2f);
    add_limb(&builder, BODY, PT_COUNT(BODY), 0);
    add_limb(&builder, CREST, PT_COUNT(CREST), 0);
    add_limb(&builder, LEGS[0], PT_COUNT(LEGS[0]), -0.035f);
    add_limb(&builder, LEGS[1], PT_COUNT(LEGS[1]), 0.035f);
    return pt_builder_finish(&builder);
}
