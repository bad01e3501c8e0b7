#include "lessons/props/outdoor/winter.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"

enum { TIERS = 5, BOUGHS = 9, STRIPES = 5, RINGS_IN_A_STRIPE = 4 };

static const vec3 UP = {0, 1, 0};

// A cone with a ragged hem: a bough droops between every two notches.
static void add_skirt(PtMeshBuilder *builder, float top_m, float drop_m, float radius_m,
                      float turn_rad) {
    vec3 hem[2 * BOUGHS];
    for (int i = 0; i < 2 * BOUGHS; i++) {
        float angle = turn_rad + PT_PI * (float)i / BOUGHS;
        float reach = i % 2 ? 0.72f : 1;
        hem[i] = vec3(radius_m * reach * sinf(angle), top_m - drop_m * (0.5f + 0.5f * reach),
                      radius_m * reach * cosf(angle));
    }
    for (int i = 0; i < 2 * BOUGHS; i++) {
        pt_builder_polygon(builder, (vec3[]){scale(UP, top_m), hem[i], hem[(i + 1) % (2 * BOUGHS)]},
                           3);
    }
}

PtSurface *pt_fir(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 6;
    builder.color = vec3(0.09f, 0.05f, 0.03f);
    pt_builder_cylinder(&builder, scale(UP, -0.3f), UP, 0.11f, 0.08f);
    for (int tier = 0; tier < TIERS; tier++) {
        float top_m = 3 - 0.38f * (float)tier;
        float drop_m = 0.6f + 0.1f * (float)tier;
        float radius_m = 0.33f + 0.18f * (float)tier;
        builder.color = vec3(0.025f, 0.085f, 0.045f);
        add_skirt(&builder, top_m, drop_m, radius_m, (float)tier);
        builder.color = vec3(0.8f, 0.83f, 0.88f);
        add_skirt(&builder, top_m + 0.06f, 0.78f * drop_m, 0.8f * radius_m, (float)tier);
    }
    return pt_builder_finish(&builder);
}

PtSurface *pt_marker_pole(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 6;
    for (int i = 0; i < 4; i++) {
        builder.color = i % 2 ? vec3(0.9f, 0.2f, 0.02f) : vec3(0.03f);
        pt_builder_cylinder(&builder, scale(UP, 0.25f * (float)i),
                            scale(UP, 0.25f * (float)(i + 1)), 0.022f, 0.022f);
    }
    return pt_builder_finish(&builder);
}

PtSurface *pt_striped_ball(PtPool *pool) {
    static const vec3 COLORS[] = {
        {0.62f, 0.04f, 0.03f}, {0.8f, 0.76f, 0.66f}, {0.03f, 0.16f, 0.5f}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 28;
    for (int stripe = 0; stripe < STRIPES; stripe++) {
        vec2 outline[RINGS_IN_A_STRIPE + 1];
        for (int i = 0; i <= RINGS_IN_A_STRIPE; i++) {
            int ring = stripe * RINGS_IN_A_STRIPE + i;
            float angle = PT_PI * (float)ring / (STRIPES * RINGS_IN_A_STRIPE);
            outline[i] = vec2(ring % (STRIPES * RINGS_IN_A_STRIPE) ? sinf(angle) : 0, -cosf(angle));
        }
        builder.color = COLORS[min(stripe, STRIPES - 1 - stripe)];
        pt_builder_revolve(&builder, vec3(0), UP, outline, PT_COUNT(outline));
    }
    return pt_builder_finish(&builder);
}
