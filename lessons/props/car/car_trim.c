// What is bolted to the car's shell, and what shows once its panels are off.
#include "lessons/props/car/car.h"
#include "lessons/props/car/car_internal.h"
#include <pixeltwin/core/base.h>

// Three bars, of which the outer two sweep back round the corners.
static void add_bumper(PtMeshBuilder *builders, int piece, float end) {
    PtMeshBuilder *builder = pt_car_kit(builders, piece, PT_CHROME);
    pt_builder_box(builder, vec3(0, 0.44f, 2.08f * end), vec3(0.84f, 0.11f, 0.1f), 0.025f);
    for (int side = -1; side <= 1; side += 2) {
        builder->transform =
            pt_compose(pt_translation(vec3(0.6f * (float)side, 0.44f, 2.035f * end)),
                       pt_rotation(vec3(0, 1, 0), 0.22f * end * (float)side));
        pt_builder_box(pt_car_kit(builders, piece, PT_CHROME), vec3(0), vec3(0.46f, 0.106f, 0.1f),
                       0.025f);
        pt_builder_box(pt_car_kit(builders, piece, PT_RUBBER),
                       vec3(-0.2f * (float)side, 0, 0.02f * end), vec3(0.07f, 0.15f, 0.11f),
                       0.015f);
    }
    builder->transform = pt_identity();
}

static void add_side(PtMeshBuilder *builders, int is_right) {
    vec3 flip = vec3(is_right ? 1 : -1, 1, 1);
    vec3 glass = mul(PT_MIRROR_PLACE_M, flip);
    PtMeshBuilder *builder = pt_car_kit(builders, PT_CAR_LEFT_MIRROR + is_right, PT_RUBBER);
    pt_builder_box(builder, add(glass, vec3(0, 0, -0.033f)), vec3(0.18f, 0.115f, 0.06f), 0.014f);
    pt_builder_box(builder, add(glass, mul(vec3(-0.11f, -0.05f, -0.04f), flip)),
                   vec3(0.14f, 0.03f, 0.035f), 0);

    builder = pt_car_kit(builders, PT_CAR_LEFT_DOOR + is_right, PT_CHROME);
    pt_builder_box(builder, mul(vec3(0.832f, 0.76f, 0.27f), flip), vec3(0.03f, 0.028f, 0.15f), 0);
    builder = pt_car_kit(builders, PT_CAR_LEFT_DOOR + is_right, PT_CLOTH);
    pt_builder_box(builder, mul(vec3(0.755f, 0.6f, -0.15f), flip), vec3(0.05f, 0.48f, 1.08f), 0);

    builder = pt_car_kit(builders, PT_CAR_BODY, PT_CLOTH);
    pt_builder_box(builder, mul(vec3(0.35f, 0.45f, 0), flip), vec3(0.48f, 0.18f, 0.5f), 0.05f);
    pt_builder_box(builder, mul(vec3(0.35f, 0.74f, 0.27f), flip), vec3(0.46f, 0.58f, 0.13f), 0.05f);
    pt_builder_box(builder, mul(vec3(0.35f, 1.1f, 0.3f), flip), vec3(0.22f, 0.15f, 0.08f), 0.03f);
}

static void add_insides(PtMeshBuilder *builders) {
    PtMeshBuilder *builder = pt_car_kit(builders, PT_CAR_BODY, PT_RUBBER);
    pt_builder_box(builder, vec3(0, 0.27f, 0), vec3(1.52f, 0.08f, 1.7f), 0);
    pt_builder_box(builder, vec3(0, 0.44f, -1.36f), vec3(1.14f, 0.38f, 1.06f), 0);
    pt_builder_box(builder, vec3(0, 0.44f, 1.36f), vec3(1.14f, 0.38f, 1.06f), 0);
    pt_builder_box(builder, vec3(0, 0.59f, -0.72f), vec3(1.48f, 0.58f, 0.24f), 0);
    pt_builder_box(builder, vec3(0, 0.78f, 1.14f), vec3(1.48f, 0.18f, 0.4f), 0);
    const vec2 rim[] = {{0.15f, 0}, {0.165f, -0.015f}, {0.18f, 0}, {0.165f, 0.015f}, {0.15f, 0}};
    pt_builder_revolve(builder, vec3(-0.35f, 0.86f, -0.42f), normalize(vec3(0, 0.4f, 1)), rim,
                       PT_COUNT(rim));
    pt_builder_cylinder(builder, vec3(-0.35f, 0.78f, -0.62f), vec3(-0.35f, 0.86f, -0.42f), 0.025f,
                        0.05f);

    pt_builder_box(pt_car_kit(builders, PT_CAR_BODY, PT_CLOTH), vec3(0, 0.6f, 0.84f),
                   vec3(1.12f, 0.6f, 0.2f), 0.05f);
    builder = pt_car_kit(builders, PT_CAR_BODY, PT_IRON);
    pt_builder_box(builder, vec3(0, 0.66f, -1.25f), vec3(0.42f, 0.2f, 0.58f), 0.04f);
    pt_builder_box(builder, vec3(0, 0.63f, -1.76f), vec3(0.9f, 0.2f, 0.06f), 0);
    pt_builder_cylinder(pt_car_kit(builders, PT_CAR_BODY, PT_CHROME), vec3(0.05f, 0.77f, -1.15f),
                        vec3(0.05f, 0.82f, -1.15f), 0.14f, 0.13f);
}

void pt_car_add_trim(PtMeshBuilder *builders) {
    add_bumper(builders, PT_CAR_FRONT_BUMPER, -1);
    add_bumper(builders, PT_CAR_REAR_BUMPER, 1);
    add_side(builders, 0);
    add_side(builders, 1);
    add_insides(builders);
    PtMeshBuilder *builder = pt_car_kit(builders, PT_CAR_EXHAUST, PT_IRON);
    builder->sides = 8;
    pt_builder_cylinder(builder, vec3(0.42f, 0.19f, 1.4f), vec3(0.42f, 0.19f, 1.85f), 0.065f,
                        0.065f);
    pt_builder_cylinder(pt_car_kit(builders, PT_CAR_EXHAUST, PT_CHROME), vec3(0.42f, 0.19f, 1.8f),
                        vec3(0.42f, 0.2f, 2.14f), 0.03f, 0.034f);
}

PtSurface *pt_car_wheel(PtPool *pool) {
    const float r = PT_WHEEL_RADIUS_M;
    const vec2 tyre[] = {{0.19f, -0.085f},  {r - 0.05f, -0.1f}, {r - 0.012f, -0.085f},
                         {r, -0.05f},       {r, 0.05f},         {r - 0.012f, 0.085f},
                         {r - 0.05f, 0.1f}, {0.19f, 0.085f}};
    const vec2 disc[] = {{0, -0.06f},    {0.17f, -0.06f}, {0.2f, -0.092f},
                         {0.2f, 0.092f}, {0.17f, 0.06f},  {0, 0.06f}};
    const vec3 axle = {1, 0, 0};
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 22;
    builder.color = vec3(0.018f);
    pt_builder_revolve(&builder, vec3(0), axle, tyre, PT_COUNT(tyre));
    pt_builder_cylinder(&builder, scale(axle, -0.066f), scale(axle, 0.066f), 0.165f, 0.165f);
    builder.color = vec3(0.6f, 0.61f, 0.64f);
    pt_builder_revolve(&builder, vec3(0), axle, disc, PT_COUNT(disc));
    for (int spoke = 0; spoke < 5; spoke++) {
        builder.transform = pt_rotation(axle, 2 * PT_PI * (float)spoke / 5);
        pt_builder_box(&builder, vec3(0, 0.09f, 0), vec3(0.16f, 0.19f, 0.055f), 0);
    }
    return pt_builder_finish(&builder);
}
