#include "lessons/props/indoor/furniture.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/core/frame.h>

enum { LEAF_COUNT = 15 };

static const vec3 UP = {0, 1, 0};
static const vec3 WALNUT = {0.20f, 0.085f, 0.035f};
static const vec3 OAK = {0.48f, 0.27f, 0.11f};
static const vec3 STONE = {0.78f, 0.76f, 0.71f};

// The four corners of a rectangle on the floor.
static vec3 corner_at(int corner, float x, float y, float z) {
    return vec3(corner % 2 ? x : -x, y, corner / 2 ? z : -z);
}

static void add_legs(PtMeshBuilder *builder, float x, float height_m, float z, float radius_m) {
    builder->sides = 6;
    for (int i = 0; i < 4; i++) {
        pt_builder_cylinder(builder, corner_at(i, x, 0, z), corner_at(i, x, height_m, z),
                            0.7f * radius_m, radius_m);
    }
}

PtSurface *pt_table(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = OAK;
    pt_builder_box(&builder, vec3(0, PT_TABLE_HEIGHT_M - 0.025f, 0), vec3(1.6f, 0.05f, 0.9f),
                   0.012f);
    builder.color = WALNUT;
    pt_builder_box(&builder, vec3(0, 0.67f, 0), vec3(1.42f, 0.1f, 0.72f), 0);
    add_legs(&builder, 0.69f, 0.73f, 0.34f, 0.045f);
    return pt_builder_finish(&builder);
}

PtSurface *pt_chair(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.70f, 0.36f, 0.06f);
    pt_builder_box(&builder, vec3(0, 0.45f, 0), vec3(0.46f, 0.06f, 0.46f), 0.02f);
    builder.color = WALNUT;
    add_legs(&builder, 0.19f, 0.44f, 0.19f, 0.026f);
    builder.transform =
        pt_compose(pt_translation(vec3(0, 0.45f, -0.19f)), pt_rotation(vec3(1, 0, 0), radians(-8)));
    for (int i = -2; i <= 2; i++) {
        float width_m = i == -2 || i == 2 ? 0.04f : 0.03f;
        pt_builder_box(&builder, vec3(0.095f * (float)i, 0.22f, 0), vec3(width_m, 0.44f, 0.025f),
                       0);
    }
    pt_builder_box(&builder, vec3(0, 0.46f, 0), vec3(0.45f, 0.09f, 0.035f), 0);
    return pt_builder_finish(&builder);
}

PtSurface *pt_sofa(PtPool *pool) {
    const vec3 cloth = {0.42f, 0.075f, 0.055f};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = WALNUT;
    add_legs(&builder, 0.92f, 0.16f, 0.34f, 0.04f);
    builder.color = cloth;
    pt_builder_box(&builder, vec3(0, 0.23f, 0), vec3(1.8f, 0.18f, 0.82f), 0);
    pt_builder_box(&builder, vec3(0, 0.5f, -0.36f), vec3(1.9f, 0.66f, 0.18f), 0.05f);
    for (int side = -1; side <= 1; side += 2) {
        pt_builder_box(&builder, vec3(0.94f * (float)side, 0.38f, 0), vec3(0.22f, 0.52f, 0.88f),
                       0.06f);
    }
    builder.color = scale(cloth, 1.3f);
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.412f * (float)side;
        builder.transform = pt_identity();
        pt_builder_box(&builder, vec3(x, 0.39f, 0.1f), vec3(0.82f, 0.16f, 0.7f), 0.05f);
        builder.transform = pt_compose(pt_translation(vec3(x, 0.68f, -0.22f)),
                                       pt_rotation(vec3(1, 0, 0), radians(-12)));
        pt_builder_box(&builder, vec3(0), vec3(0.8f, 0.46f, 0.18f), 0.06f);
    }
    return pt_builder_finish(&builder);
}

PtSurface *pt_crate(PtPool *pool) {
    const float size = PT_CRATE_SIZE_M;
    const float batten = 0.08f;
    const float edge = (size - batten) / 2;
    const float between = size - 2 * batten;
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = scale(OAK, 0.6f);
    pt_builder_box(&builder, vec3(0, size / 2, 0), vec3(size - 0.06f), 0);
    builder.color = vec3(0.60f, 0.40f, 0.19f);
    for (int side = 0; side < 4; side++) {
        builder.transform = pt_compose(pt_translation(vec3(0, size / 2, 0)),
                                       pt_rotation(UP, (float)side * PT_PI / 2));
        pt_builder_box(&builder, vec3(edge, 0, edge), vec3(batten, size, batten), 0);
        pt_builder_box(&builder, vec3(0, edge, edge), vec3(between, batten, batten), 0);
        pt_builder_box(&builder, vec3(0, -edge, edge), vec3(between, batten, batten), 0);
        builder.transform = pt_compose(builder.transform, pt_rotation(vec3(0, 0, 1), PT_PI / 4));
        pt_builder_box(&builder, vec3(0, 0, edge), vec3(1.15f * size, batten, 0.06f), 0);
    }
    return pt_builder_finish(&builder);
}

// A stalk up to `root`, and from there a blade that droops outwards, folded along its rib.
static void add_leaf(PtMeshBuilder *builder, vec3 root, float length_m, float rise) {
    builder->sides = 3;
    pt_builder_cylinder(builder, vec3(0.03f, 0.36f, 0), root, 0.012f, 0.008f);
    vec3 middle = add(root, scale(vec3(0.45f, 0.2f + rise / 2, 0), length_m));
    vec3 tip = add(root, scale(vec3(1 - rise / 3, rise, 0), length_m));
    for (int side = -1; side <= 1; side += 2) {
        vec3 out = scale(vec3(0, 0.04f, 0.24f * (float)side), length_m);
        vec3 near = add(mix(root, middle, 0.55f), out);
        vec3 far = add(mix(middle, tip, 0.35f), scale(out, 0.85f));
        const vec3 rim[] = {root, near, far, tip};
        for (int i = 0; i < 3; i++) {
            pt_builder_polygon(builder, (const vec3[]){middle, rim[i], rim[i + 1]}, 3);
        }
    }
}

PtSurface *pt_plant(PtPool *pool, uint32_t seed) {
    static const vec2 POT[] = {{0.16f, 0},     {0.23f, 0.36f}, {0.26f, 0.36f},
                               {0.26f, 0.43f}, {0.22f, 0.43f}, {0.21f, 0.38f}};
    static const vec2 SOIL[] = {{0.21f, 0.38f}, {0, 0.38f}};
    PtRandom random = {.seed = seed};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.52f, 0.17f, 0.07f);
    pt_builder_revolve(&builder, vec3(0), UP, POT, PT_COUNT(POT));
    builder.color = vec3(0.04f, 0.025f, 0.015f);
    pt_builder_revolve(&builder, vec3(0), UP, SOIL, PT_COUNT(SOIL));
    for (int i = 0; i < LEAF_COUNT; i++) {
        float age = 1 - (float)i / (LEAF_COUNT - 1);
        // Each leaf is the golden angle on from the last, as on many real plants.
        builder.transform = pt_rotation(UP, 2.4f * (float)i + pt_random(&random, 0, 0.5f));
        builder.color = i % 2 ? vec3(0.07f, 0.27f, 0.06f) : vec3(0.15f, 0.38f, 0.08f);
        add_leaf(&builder, vec3(0.06f + 0.12f * age, 1.3f - 0.62f * age, 0),
                 pt_random(&random, 0.36f, 0.48f), 0.7f - 1.1f * age);
    }
    return pt_builder_finish(&builder);
}

PtSurface *pt_column(PtPool *pool, float height_m) {
    const vec2 shaft[] = {{0.29f, 0.12f},
                          {0.29f, 0.19f},
                          {0.23f, 0.24f},
                          {0.23f, 0.3f},
                          {0.2f, height_m - 0.32f},
                          {0.2f, height_m - 0.26f},
                          {0.29f, height_m - 0.18f},
                          {0.29f, height_m - 0.12f}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = STONE;
    builder.sides = 14;
    pt_builder_revolve(&builder, vec3(0), UP, shaft, PT_COUNT(shaft));
    pt_builder_box(&builder, vec3(0, 0.06f, 0), vec3(0.62f, 0.12f, 0.62f), 0);
    pt_builder_box(&builder, vec3(0, height_m - 0.065f, 0), vec3(0.62f, 0.12f, 0.62f), 0);
    return pt_builder_finish(&builder);
}

PtSurface *pt_lamp_stand(PtPool *pool) {
    static const vec2 STAND[] = {
        {0.2f, 0}, {0.2f, 0.03f}, {0.02f, 0.07f}, {0.018f, PT_LAMP_BULB_HEIGHT_M - 0.1f}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.30f, 0.19f, 0.06f);
    pt_builder_revolve(&builder, vec3(0), UP, STAND, PT_COUNT(STAND));
    return pt_builder_finish(&builder);
}

PtSurface *pt_lamp_shade(PtPool *pool) {
    static const vec2 SHADE[] = {{0.27f, -0.17f}, {0.16f, 0.17f}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.95f, 0.58f, 0.26f);
    builder.sides = 16;
    pt_builder_revolve(&builder, vec3(0, PT_LAMP_BULB_HEIGHT_M, 0), UP, SHADE, PT_COUNT(SHADE));
    return pt_builder_finish(&builder);
}

PtSurface *pt_globe(PtPool *pool) {
    static const vec2 PLINTH[] = {{0.42f, 0},     {0.42f, 0.08f}, {0.26f, 0.14f},
                                  {0.22f, 0.36f}, {0.32f, 0.42f}, {0.32f, 0.5f}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = STONE;
    builder.sides = 32;
    pt_builder_ball(&builder, vec3(0, PT_GLOBE_CENTRE_HEIGHT_M, 0), vec3(PT_GLOBE_RADIUS_M));
    builder.color = vec3(0.12f, 0.12f, 0.14f);
    builder.sides = 16;
    pt_builder_revolve(&builder, vec3(0), UP, PLINTH, PT_COUNT(PLINTH));
    return pt_builder_finish(&builder);
}

PtSurface *pt_vase(PtPool *pool) {
    static const vec2 VASE[] = {{0.2f, 0},      {0.17f, 0.08f}, {0.25f, 0.28f}, {0.34f, 0.52f},
                                {0.38f, 0.72f}, {0.35f, 0.88f}, {0.25f, 1},     {0.16f, 1.08f},
                                {0.14f, 1.17f}, {0.17f, 1.25f}, {0.22f, 1.3f},  {0.17f, 1.3f},
                                {0, 1}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = STONE;
    builder.sides = 20;
    pt_builder_revolve(&builder, vec3(0), UP, VASE, PT_COUNT(VASE));
    return pt_builder_finish(&builder);
}
