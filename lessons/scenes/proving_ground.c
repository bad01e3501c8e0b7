#include "lessons/scenes/proving_ground.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/pixeltwin.h>

enum { RING_BLOCKS = 44, BUMPS = 4, STRIPES = 6 };

static const vec3 BLOCK_M = {4, 1.1f, 1.6f};
static const float RING_RADIUS_M = 29, BUMP_RADIUS_M = 1.2f;

static PtSurface *create_block(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = vec3(0.42f, 0.41f, 0.38f);
    pt_builder_box(&builder, vec3(0), BLOCK_M, 0.05f);
    for (int i = 0; i < STRIPES; i++) {
        builder.color = i % 2 ? vec3(0.02f) : vec3(0.85f, 0.55f, 0.02f);
        pt_builder_box(&builder, vec3(0.6f * ((float)i - 2.5f), 0.22f, 0),
                       vec3(0.6f, 0.3f, BLOCK_M.z + 0.02f), 0);
    }
    return pt_builder_finish(&builder);
}

// The cap of a buried ball, in rings.
static PtSurface *create_bump(PtPool *pool, float height_m) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 20;
    float reach_rad = acosf(1 - height_m / BUMP_RADIUS_M);
    for (int ring = 0; ring < 3; ring++) {
        vec2 outline[3];
        for (int i = 0; i < 3; i++) {
            float angle = reach_rad * (1 - (float)(2 * ring + i) / 6);
            outline[i] = scale(vec2(sinf(angle), cosf(angle)), BUMP_RADIUS_M);
        }
        builder.color = ring % 2 ? vec3(0.02f) : vec3(0.85f, 0.55f, 0.02f);
        pt_builder_revolve(&builder, vec3(0), vec3(0, 1, 0), outline, 3);
    }
    return pt_builder_finish(&builder);
}

void pt_proving_ground(PtPool *pool, PtPhysics *physics, PtSet *set, float bump_height_m) {
    const PtShapeDesc fixed = {NULL, PT_LAYER_FIXED, PT_ALL_LAYERS, .friction = 1};
    PtModel *block = pt_model_create(pool, "block", create_block(pool), 0);
    for (int i = 0; i < RING_BLOCKS + 2; i++) {
        PtMat4 pose =
            i < RING_BLOCKS
                ? pt_compose(pt_rotation(vec3(0, 1, 0), 2 * PT_PI * (float)i / RING_BLOCKS),
                             pt_translation(vec3(0, 0, RING_RADIUS_M)))
                : pt_translation(vec3(i % 2 ? 2.02f : -2.02f, 0, -13));
        pose.w.y = BLOCK_M.y / 2;
        pt_shape_box(physics, &fixed, pose, BLOCK_M);
        pt_set_add(set, &(PtPlaced){.model = block, .transform = pose});
    }
    PtModel *bump = bump_height_m > 0.001f
                        ? pt_model_create(pool, "bump", create_bump(pool, bump_height_m), 0.2f)
                        : NULL;
    for (int i = 0; bump && i < BUMPS; i++) {
        vec3 centre =
            vec3(i % 2 ? 0.72f : -0.72f, bump_height_m - BUMP_RADIUS_M, 13.5f - 1.7f * (float)i);
        pt_shape_ball(physics, &fixed, centre, BUMP_RADIUS_M);
        pt_set_add(set, &(PtPlaced){.model = bump, .transform = pt_translation(centre)});
    }
}
