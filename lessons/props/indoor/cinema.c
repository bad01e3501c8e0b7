#include "lessons/props/indoor/cinema.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/core/base.h>

static const vec3 PLUSH = {0.55f, 0.035f, 0.04f};
static const vec3 WOOD = {0.16f, 0.08f, 0.04f};
static const vec3 BRASS = {0.80f, 0.52f, 0.14f};

static void add_seat(PtMeshBuilder *builder, float x) {
    builder->color = PLUSH;
    builder->transform = pt_translation(vec3(x, 0, 0));
    pt_builder_box(builder, vec3(0, 0.38f, 0.04f), vec3(0.5f, 0.14f, 0.48f), 0.05f);
    builder->transform =
        pt_compose(pt_translation(vec3(x, 0.3f, -0.2f)), pt_rotation(vec3(1, 0, 0), radians(-10)));
    pt_builder_box(builder, vec3(0, 0.32f, 0), vec3(0.51f, 0.62f, 0.14f), 0.06f);
    builder->color = BRASS;
    pt_builder_box(builder, vec3(0, 0.5f, -0.072f), vec3(0.08f, 0.04f, 0.01f), 0);
}

static void add_arm(PtMeshBuilder *builder, float x) {
    builder->color = WOOD;
    builder->transform = pt_translation(vec3(x, 0, 0));
    pt_builder_box(builder, vec3(0, 0.28f, -0.04f), vec3(0.04f, 0.56f, 0.36f), 0);
    pt_builder_box(builder, vec3(0, 0.58f, 0), vec3(0.08f, 0.05f, 0.5f), 0);
}

PtSurface *pt_cinema_seats(PtPool *pool, int count) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    float left = -PT_SEAT_WIDTH_M * (float)count / 2;
    add_arm(&builder, left);
    for (int i = 0; i < count; i++) {
        add_seat(&builder, left + PT_SEAT_WIDTH_M * ((float)i + 0.5f));
        add_arm(&builder, left + PT_SEAT_WIDTH_M * ((float)i + 1));
    }
    return pt_builder_finish(&builder);
}

PtSurface *pt_cinema_curtains(PtPool *pool, float opening_m, float height_m) {
    enum { FOLDS = 5 };
    const float fold_m = 0.16f, pelmet_m = 0.34f;
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 8;
    builder.color = PLUSH;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < FOLDS; i++) {
            float x = (float)side * (opening_m / 2 + fold_m * ((float)i + 0.5f));
            pt_builder_cylinder(&builder, vec3(x, 0, 0.11f), vec3(x, height_m - pelmet_m, 0.11f),
                                0.1f, 0.08f);
        }
    }
    float width_m = opening_m + 2 * (FOLDS + 0.5f) * fold_m;
    pt_builder_box(&builder, vec3(0, height_m - pelmet_m / 2, 0.13f),
                   vec3(width_m, pelmet_m, 0.24f), 0);
    builder.color = BRASS;
    pt_builder_box(&builder, vec3(0, height_m - pelmet_m, 0.14f),
                   vec3(width_m + 0.02f, 0.05f, 0.25f), 0);
    return pt_builder_finish(&builder);
}
