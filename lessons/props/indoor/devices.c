#include "lessons/props/indoor/devices.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/core/frame.h>

static const vec3 BACK = {0, 0, 1};
static const vec3 BLACK = {0.035f, 0.035f, 0.04f};
static const vec3 STEEL = {0.50f, 0.51f, 0.54f};
static const vec3 GLASS = {0.04f, 0.09f, 0.20f};

static void add_disc(PtMeshBuilder *builder, float radius_m, float z) {
    const vec2 disc[] = {{0, z}, {radius_m, z}};
    pt_builder_revolve(builder, vec3(0), BACK, disc, PT_COUNT(disc));
}

// Glass, set a little way into a barrel.
static void add_lens(PtMeshBuilder *builder, float radius_m, float length_m) {
    float outer_m = radius_m + 0.014f;
    const vec2 barrel[] = {{radius_m, 0.012f}, {radius_m, 0}, {outer_m, 0}, {outer_m, length_m}};
    builder->color = BLACK;
    pt_builder_revolve(builder, vec3(0), BACK, barrel, PT_COUNT(barrel));
    builder->color = GLASS;
    add_disc(builder, radius_m, 0.012f);
}

PtSurface *pt_lens_glow(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    add_disc(&builder, 1, -0.02f);
    return pt_builder_finish(&builder);
}

// A rim and three spokes, around a roll of film.
static void add_reel(PtMeshBuilder *builder, vec3 hub, float film_radius_m) {
    static const vec2 RIM[] = {
        {0.12f, -0.02f}, {0.145f, -0.02f}, {0.145f, 0.02f}, {0.12f, 0.02f}, {0.12f, -0.02f}};
    const vec3 axle = {1, 0, 0};
    builder->sides = 14;
    builder->color = BLACK;
    pt_builder_cylinder(builder, sub(hub, scale(axle, 0.01f)), add(hub, scale(axle, 0.01f)),
                        film_radius_m, film_radius_m);
    builder->color = STEEL;
    pt_builder_revolve(builder, hub, axle, RIM, PT_COUNT(RIM));
    for (int i = 0; i < 3; i++) {
        builder->transform =
            pt_compose(pt_translation(hub), pt_rotation(axle, (float)i * PT_PI / 3));
        pt_builder_box(builder, vec3(0), vec3(0.034f, 0.25f, 0.028f), 0);
    }
    builder->transform = pt_identity();
}

PtSurface *pt_projector_body(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    add_lens(&builder, PT_PROJECTOR_LENS_RADIUS_M, 0.16f);
    builder.color = vec3(0.16f, 0.27f, 0.30f);
    pt_builder_box(&builder, vec3(0, 0.01f, PT_PROJECTOR_FOOT_M), vec3(0.2f, 0.24f, 0.44f), 0.025f);
    pt_builder_box(&builder, vec3(0.035f, 0.2f, 0.22f), vec3(0.02f, 0.22f, 0.04f), 0);
    pt_builder_box(&builder, vec3(0.035f, 0.2f, 0.52f), vec3(0.02f, 0.22f, 0.04f), 0);
    builder.color = BLACK;
    pt_builder_box(&builder, vec3(0, 0.02f - PT_PROJECTOR_DROP_M, PT_PROJECTOR_FOOT_M),
                   vec3(0.16f, 0.04f, 0.3f), 0);
    for (int i = 0; i < 4; i++) {
        pt_builder_box(&builder, vec3(0, 0.01f, 0.42f + 0.035f * (float)i),
                       vec3(0.21f, 0.12f, 0.014f), 0);
    }
    builder.color = STEEL;
    builder.sides = 8;
    pt_builder_cylinder(&builder, vec3(-0.12f, 0, 0.26f), vec3(0.12f, 0, 0.26f), 0.035f, 0.035f);
    add_reel(&builder, vec3(0, 0.29f, 0.22f), 0.1f);
    add_reel(&builder, vec3(0, 0.29f, 0.52f), 0.06f);
    return pt_builder_finish(&builder);
}

PtSurface *pt_tripod(PtPool *pool, float height_m) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 8;
    builder.color = BLACK;
    pt_builder_cylinder(&builder, vec3(0, height_m - 0.12f, 0), vec3(0, height_m - 0.06f, 0), 0.08f,
                        0.08f);
    pt_builder_ball(&builder, vec3(0, height_m - 0.03f, 0), vec3(0.05f));
    builder.sides = 6;
    for (int i = 0; i < 3; i++) {
        vec3 hip = vec3(0, height_m - 0.1f, 0.05f);
        vec3 foot = vec3(0, 0, 0.1f + 0.28f * height_m);
        builder.transform = pt_rotation(vec3(0, 1, 0), (float)i * 2 * PT_PI / 3);
        builder.color = BLACK;
        pt_builder_cylinder(&builder, hip, mix(hip, foot, 0.6f), 0.026f, 0.026f);
        builder.color = STEEL;
        pt_builder_cylinder(&builder, mix(hip, foot, 0.55f), foot, 0.016f, 0.016f);
    }
    return pt_builder_finish(&builder);
}

// A stirrup over a body of that radius, with a stub to hang it by.
static void add_yoke(PtMeshBuilder *builder, float radius_m, float z) {
    float reach_m = radius_m + 0.015f;
    float top_m = radius_m + 0.06f;
    builder->color = STEEL;
    pt_builder_box(builder, vec3(-reach_m, top_m / 2 - 0.02f, z),
                   vec3(0.016f, top_m + 0.02f, 0.05f), 0);
    pt_builder_box(builder, vec3(reach_m, top_m / 2 - 0.02f, z), vec3(0.016f, top_m + 0.02f, 0.05f),
                   0);
    pt_builder_box(builder, vec3(0, top_m, z), vec3(2 * reach_m + 0.016f, 0.02f, 0.05f), 0);
    pt_builder_box(builder, vec3(0, top_m + 0.04f, z), vec3(0.04f, 0.06f, 0.04f), 0);
}

PtSurface *pt_fixture(PtPool *pool, PtFixtureKind kind) {
    static const vec2 FLOOD[] = {{0.09f, 0.02f}, {0.15f, 0.02f}, {0.15f, 0.13f},
                                 {0.12f, 0.2f},  {0.06f, 0.24f}, {0, 0.24f}};
    static const vec2 PROFILE[] = {{0.09f, 0.03f},  {0.115f, 0.03f}, {0.1f, 0.42f}, {0.135f, 0.44f},
                                   {0.135f, 0.74f}, {0.07f, 0.82f},  {0.06f, 0.9f}, {0, 0.9f}};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 10;
    add_lens(&builder, PT_FIXTURE_LENS_RADIUS_M, 0.07f);
    if (kind == PT_FIXTURE_FLOOD) {
        builder.color = STEEL;
        pt_builder_revolve(&builder, vec3(0), BACK, FLOOD, PT_COUNT(FLOOD));
        add_yoke(&builder, 0.15f, 0.1f);
    } else if (kind == PT_FIXTURE_FRESNEL) {
        builder.color = vec3(0.50f, 0.08f, 0.05f);
        pt_builder_box(&builder, vec3(0, 0, 0.27f), vec3(0.25f, 0.25f, 0.42f), 0.035f);
        builder.color = BLACK;
        pt_builder_box(&builder, vec3(0, 0, 0.04f), vec3(0.28f, 0.28f, 0.02f), 0);
        for (int i = 0; i < 3; i++) {
            pt_builder_box(&builder, vec3(0, 0, 0.33f + 0.04f * (float)i),
                           vec3(0.26f, 0.14f, 0.016f), 0);
        }
        add_yoke(&builder, 0.125f, 0.24f);
    } else {
        builder.color = vec3(0.13f, 0.17f, 0.26f);
        pt_builder_revolve(&builder, vec3(0), BACK, PROFILE, PT_COUNT(PROFILE));
        builder.color = BLACK;
        pt_builder_box(&builder, vec3(0, 0, 0.4f), vec3(0.3f, 0.05f, 0.02f), 0);
        pt_builder_box(&builder, vec3(0, 0, 0.37f), vec3(0.05f, 0.3f, 0.02f), 0);
        add_yoke(&builder, 0.135f, 0.52f);
    }
    return pt_builder_finish(&builder);
}

PtSurface *pt_security_camera(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    add_lens(&builder, 0.04f, 0.05f);
    builder.color = BLACK;
    pt_builder_box(&builder, vec3(0, 0, 0.04f), vec3(0.13f, 0.12f, 0.02f), 0);
    builder.sides = 8;
    pt_builder_ball(&builder, vec3(0, PT_CAMERA_JOINT_UP_M, PT_CAMERA_JOINT_BACK_M), vec3(0.045f));
    builder.color = vec3(0.80f, 0.80f, 0.76f);
    pt_builder_box(&builder, vec3(0, 0, 0.24f), vec3(0.16f, 0.15f, 0.4f), 0.02f);
    pt_builder_box(&builder, vec3(0, 0.085f, 0.19f), vec3(0.19f, 0.025f, 0.46f), 0.01f);
    return pt_builder_finish(&builder);
}

PtSurface *pt_ceiling_mount(PtPool *pool, float length_m) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = STEEL;
    builder.sides = 8;
    pt_builder_cylinder(&builder, vec3(0, -0.03f, 0), vec3(0, -0.005f, 0), 0.07f, 0.09f);
    pt_builder_box(&builder, vec3(0, -0.01f - length_m / 2, 0),
                   vec3(0.035f, length_m - 0.02f, 0.035f), 0);
    return pt_builder_finish(&builder);
}

// The bezel laps over the screen's edge, so that no crack shows between them.
PtSurface *pt_monitor_housing(PtPool *pool) {
    const float bezel_m = 0.04f;
    const float x = (PT_MONITOR_WIDTH_M + bezel_m) / 2 - 0.002f;
    const float y = (PT_MONITOR_HEIGHT_M + bezel_m) / 2 - 0.002f;
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.06f, 0.062f, 0.07f);
    pt_builder_box(&builder, vec3(0, 0, -0.01f - (PT_MONITOR_DEPTH_M - 0.01f) / 2),
                   vec3(2 * x, 2 * y, PT_MONITOR_DEPTH_M - 0.01f), 0);
    for (int side = -1; side <= 1; side += 2) {
        pt_builder_box(&builder, vec3(x * (float)side, 0, -0.01f),
                       vec3(bezel_m, 2 * y - bezel_m, 0.04f), 0);
        pt_builder_box(&builder, vec3(0, y * (float)side, -0.01f),
                       vec3(2 * x + bezel_m, bezel_m, 0.04f), 0);
    }
    builder.color = vec3(0.1f, 0.9f, 0.2f);
    pt_builder_box(&builder, vec3(x - 0.08f, -y, 0.01f), vec3(0.03f, 0.012f, 0.01f), 0);
    return pt_builder_finish(&builder);
}
