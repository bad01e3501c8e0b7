#include "lessons/props/outdoor/person.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/core/base.h>

static const vec3 COAT = {0.85f, 0.50f, 0.03f}, WOOL = {0.03f, 0.25f, 0.33f};
static const vec3 SKIN = {0.78f, 0.47f, 0.32f}, CREAM = {0.85f, 0.82f, 0.72f};
static const vec3 RED = {0.72f, 0.035f, 0.03f}, LEATHER = {0.22f, 0.085f, 0.035f};
static const vec3 DENIM = {0.05f, 0.09f, 0.20f}, DARK = {0.03f, 0.025f, 0.025f};
static const vec3 UP = {0, 1, 0};

static void add_head(PtMeshBuilder *builder) {
    builder->color = SKIN;
    pt_builder_ball(builder, vec3(0, 0.625f, 0), vec3(0.135f, 0.14f, 0.135f));
    builder->color = LEATHER;
    pt_builder_ball(builder, vec3(0, 0.635f, 0.035f), vec3(0.143f, 0.115f, 0.125f));

    builder->transform = pt_compose(pt_translation(vec3(0, 0.67f, 0.008f)),
                                    pt_rotation(vec3(1, 0, 0), 0.22f)); // pushed back off the brow
    builder->color = WOOL;
    const vec2 crown[] = {{0.138f, 0.04f}, {0.122f, 0.09f}, {0.075f, 0.13f}, {0, 0.145f}};
    pt_builder_revolve(builder, vec3(0), UP, crown, PT_COUNT(crown));
    builder->color = CREAM;
    pt_builder_cylinder(builder, vec3(0), vec3(0, 0.05f, 0), 0.154f, 0.149f);
    builder->sides = 8;
    pt_builder_ball(builder, vec3(0, 0.165f, 0), vec3(0.042f));

    builder->transform = pt_identity();
    builder->sides = 6;
    builder->color = SKIN;
    pt_builder_ball(builder, vec3(0, 0.605f, -0.135f), vec3(0.024f));
    builder->color = DARK;
    pt_builder_ball(builder, vec3(-0.052f, 0.64f, -0.118f), vec3(0.016f, 0.023f, 0.012f));
    pt_builder_ball(builder, vec3(0.052f, 0.64f, -0.118f), vec3(0.016f, 0.023f, 0.012f));
}

// Its strap runs over the right shoulder.
static void add_satchel(PtMeshBuilder *builder) {
    builder->color = RED;
    pt_builder_box(builder, vec3(-0.215f, -0.07f, 0.01f), vec3(0.085f, 0.19f, 0.26f), 0.025f);
    builder->color = LEATHER;
    builder->sides = 4;
    const vec3 strap[] = {{-0.195f, 0.02f, 0.09f}, {-0.115f, 0.14f, 0.142f},
                          {-0.02f, 0.27f, 0.172f}, {0.07f, 0.40f, 0.145f},
                          {0.115f, 0.475f, 0.06f}, {0.12f, 0.485f, 0}};
    for (int i = 0; i + 1 < PT_COUNT(strap); i++) {
        pt_builder_cylinder(builder, strap[i], strap[i + 1], 0.02f, 0.02f);
        vec3 to_front = vec3(1, 1, -1);
        pt_builder_cylinder(builder, mul(strap[i], to_front), mul(strap[i + 1], to_front), 0.02f,
                            0.02f);
    }
}

static void add_body(PtMeshBuilder *builder) {
    builder->color = COAT;
    const vec2 coat[] = {{0, -0.13f},     {0.225f, -0.13f}, {0.175f, 0.12f}, {0.168f, 0.33f},
                         {0.155f, 0.42f}, {0.11f, 0.47f},   {0, 0.49f}};
    pt_builder_revolve(builder, vec3(0), UP, coat, PT_COUNT(coat));
    builder->color = WOOL;
    const vec2 scarf[] = {{0.09f, 0.45f}, {0.122f, 0.475f}, {0.122f, 0.51f}, {0.08f, 0.54f}};
    pt_builder_revolve(builder, vec3(0), UP, scarf, PT_COUNT(scarf));
    add_head(builder);
    builder->color = DARK;
    pt_builder_ball(builder, vec3(0, 0.14f, -0.174f), vec3(0.018f, 0.018f, 0.01f));
    pt_builder_ball(builder, vec3(0, 0.02f, -0.195f), vec3(0.018f, 0.018f, 0.01f));
    add_satchel(builder);
}

// `right` is 1 or -1. The elbow is a little bent, and held clear of the coat and the satchel.
static void add_arm(PtMeshBuilder *builder, float right, vec3 mitten) {
    vec3 elbow = vec3(0.08f * right, -0.23f, 0.015f);
    vec3 wrist = vec3(0.135f * right, -0.42f, -0.07f);
    builder->sides = 8;
    builder->color = COAT;
    pt_builder_ball(builder, vec3(0, -0.01f, 0), vec3(0.064f));
    pt_builder_cylinder(builder, vec3(0, -0.01f, 0), elbow, 0.062f, 0.054f);
    pt_builder_cylinder(builder, mix(elbow, wrist, -0.08f), wrist, 0.052f, 0.052f);
    builder->color = mitten;
    pt_builder_ball(builder, mix(elbow, wrist, 1.24f), vec3(0.05f, 0.074f, 0.06f));
}

// `inwards` is 1 or -1: the way along x to the other foot.
static void add_boot(PtMeshBuilder *builder, float inwards) {
    builder->sides = 8;
    builder->color = DARK;
    pt_builder_cylinder(builder, vec3(0, 0, 0.052f), vec3(0, 0.06f, 0.052f), 0.052f, 0.052f);
    builder->color = LEATHER;
    pt_builder_ball(builder, vec3(0, 0.088f, 0.02f), vec3(0.068f, 0.062f, 0.088f));

    builder->transform = pt_rotation(UP, -0.1f * inwards);
    builder->color = DARK;
    pt_builder_cylinder(builder, vec3(0, 0, -0.11f), vec3(0, 0.035f, -0.11f), 0.07f, 0.07f);
    vec3 toe = vec3(0.016f * inwards, 0, -0.16f);
    pt_builder_cylinder(builder, toe, add(toe, vec3(0, 0.033f, 0)), 0.052f, 0.052f);
    builder->color = LEATHER;
    pt_builder_ball(builder, vec3(0.004f * inwards, 0.068f, -0.075f), vec3(0.072f, 0.056f, 0.142f));
}

static void add_thigh(PtMeshBuilder *builder, float length_m) {
    builder->sides = 8;
    builder->color = DENIM;
    const vec2 outline[] = {
        {0, -length_m - 0.066f}, {0.05f, -length_m - 0.043f}, {0.066f, -length_m}, {0.082f, 0}};
    pt_builder_revolve(builder, vec3(0), UP, outline, PT_COUNT(outline));
}

// The top of the boot is here, so that it leans with the leg.
static void add_shin(PtMeshBuilder *builder, float length_m) {
    builder->sides = 8;
    builder->color = DENIM;
    vec3 cuff = vec3(0, 0.11f - length_m, 0);
    pt_builder_cylinder(builder, cuff, vec3(0), 0.054f, 0.063f);
    builder->color = LEATHER;
    pt_builder_cylinder(builder, vec3(0, -length_m, 0), cuff, 0.06f, 0.066f);
    builder->color = CREAM;
    pt_builder_cylinder(builder, add(cuff, vec3(0, -0.02f, 0)), add(cuff, vec3(0, 0.025f, 0)),
                        0.076f, 0.076f);
}

PtSurface *pt_person_piece(PtPool *pool, PtPersonPiece piece, float bone_m) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    if (piece == PT_PERSON_BODY) {
        add_body(&builder);
    } else if (piece == PT_PERSON_LEFT_ARM) {
        add_arm(&builder, -1, RED);
    } else if (piece == PT_PERSON_RIGHT_ARM) {
        add_arm(&builder, 1, CREAM);
    } else if (piece == PT_PERSON_THIGH) {
        add_thigh(&builder, bone_m);
    } else if (piece == PT_PERSON_SHIN) {
        add_shin(&builder, bone_m);
    } else {
        add_boot(&builder, piece == PT_PERSON_LEFT_BOOT ? 1.0f : -1.0f);
    }
    return pt_builder_finish(&builder);
}
