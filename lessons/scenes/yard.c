#include "lessons/scenes/yard.h"

#include "common/maths/glsl.h"
#include "lessons/engine/render/draw_list_trace.h"
#include "lessons/props/indoor/furniture.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/props/outdoor/brick_wall.h"
#include "lessons/scenes/users_mesh.h"

enum { BARREL, BALL, TRASH_CAN, SMALL_BALL, CRATE, TOP_CRATE, WALL, WALKER };

static const float PATH_RADIUS_M = 1.05f;

static const struct {
    vec3 place;
    float turn_deg, footprint_m;
} SPOTS[PT_YARD_PROPS] = {
    [BARREL] = {{-1.3f, 0, 0.85f}, 18, 0.36f},
    [BALL] = {{1.42f, 0, 1.35f}, 0, 0.3f},
    [TRASH_CAN] = {{-1.15f, 0, -0.9f}, 0, 0.31f},
    [SMALL_BALL] = {{-0.85f, 0, 1.35f}, 0, 0.12f},
    [CRATE] = {{2.25f, 0, -0.7f}, -20, 0.5f},
    [TOP_CRATE] = {{2.25f, PT_CRATE_SIZE_M, -0.7f}, 12, 0},
    [WALL] = {{0.4f, 0, 0}, 0, 0},
};

// Its broad side faces the camera, and a flat one clears the ground.
static PtSurface *users_mesh(PtRun *run) {
    PtUsersMesh mesh = pt_users_mesh_load(run, 1.3f, 1.3f);
    float turn_rad = mesh.size_m.z > mesh.size_m.x ? 1.1f : 0;
    if (mesh.surface) {
        pt_surface_transform(mesh.surface, pt_compose(pt_translation(vec3(0, 0.01f, 0)),
                                                      pt_rotation(vec3(0, 1, 0), turn_rad)));
    }
    return mesh.surface;
}

static PtSurface *resting_ball(PtPool *pool, vec3 color, float radius_m) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.color = color;
    builder.sides = 40;
    pt_builder_ball(&builder, vec3(0, radius_m, 0), vec3(radius_m));
    return pt_builder_finish(&builder);
}

static PtModel *closed_model(PtPool *pool, const char *name, PtSurface *surface, float gloss) {
    PtModel *model = pt_model_create(pool, name, surface, gloss);
    if (model) {
        model->cull = PT_CULL_BACK;
    }
    return model;
}

static void place_props(PtYard *yard, PtRun *run) {
    PtPool *pool = run->pool;
    uint32_t seed = run->options.seed;
    const PtModel *models[PT_YARD_PROPS];
    models[BARREL] = run->options.mesh_path
                         ? pt_model_create(pool, "mesh", users_mesh(run), 0.5f)
                         : closed_model(pool, "barrel", pt_barrel(pool, seed), 1);
    models[BALL] = closed_model(pool, "ball", resting_ball(pool, vec3(0.42f), 0.42f), 1);
    models[TRASH_CAN] = closed_model(pool, "trash-can", pt_trash_can(pool, seed), 1);
    models[SMALL_BALL] =
        closed_model(pool, "small-ball", resting_ball(pool, vec3(0.05f, 0.5f, 0.4f), 0.17f), 1);
    models[CRATE] = models[TOP_CRATE] = closed_model(pool, "crate", pt_crate(pool), 0.1f);
    models[WALL] = closed_model(pool, "wall", pt_brick_wall(pool, seed), 0);
    for (int i = 0; i < PT_YARD_PROPS; i++) {
        PtMat4 turn = pt_rotation(vec3(0, 1, 0), radians(SPOTS[i].turn_deg));
        pt_set_add(&yard->all,
                   &(PtPlaced){.model = models[i],
                               .transform = pt_compose(pt_translation(SPOTS[i].place), turn)});
        if (SPOTS[i].footprint_m > 0) {
            pt_stage_add_footprint(yard->stage, SPOTS[i].place, SPOTS[i].footprint_m);
        }
    }
}

static void list_things(PtYard *yard) {
    yard->all.count = PT_YARD_PROPS;
    pt_walker_add(yard->walker, &yard->all);
    yard->chosen.count = 0;
    for (size_t i = 0; i < yard->all.count; i++) {
        if (yard->is_chosen[min((int)i, WALKER)]) {
            pt_set_add(&yard->chosen, &yard->all.items[i]);
        }
    }
}

void pt_yard_create(PtYard *yard, PtRun *run) {
    *yard = (PtYard){.all.pool = run->pool,
                     .chosen.pool = run->pool,
                     .is_chosen = {[BARREL] = true, [BALL] = true, [WALKER] = true}};
    yard->stage = pt_stage_create(run->pool, vec3(0.3f, 0.5f, 0), 3.4f, run->options.seed);
    yard->walker = pt_walker_create(
        run->pool, &(PtGaitDesc){.position = add(SPOTS[WALL].place, vec3(0, 0, -PATH_RADIUS_M)),
                                 .heading_rad = PT_PI / 2});
    if (yard->stage && yard->walker) {
        place_props(yard, run);
    }
    if (!pt_error(run->pool)) {
        list_things(yard);
    }
}

static void choose(PtYard *yard, PtRun *run) {
    PtCamera camera = pt_run_camera(run);
    PtSetHit hit;
    if (pt_set_trace(&yard->all, pt_camera_ray(&camera, run->input.pointer), &hit)) {
        yard->is_chosen[min((int)hit.item, WALKER)] ^= true;
    }
}

void pt_yard_step(PtYard *yard, PtRun *run) {
    if (run->input.pressed) {
        choose(yard, run);
    }
    yard->is_steered |= length(run->input.walk) > 0;
    vec3 velocity =
        yard->is_steered
            ? scale(pt_orbit_way(run->orbit, run->input.walk), PT_STROLL_M_PER_S)
            : pt_walker_circling(yard->walker, SPOTS[WALL].place, PATH_RADIUS_M, PT_STROLL_M_PER_S);
    pt_gait_step(&yard->walker->gait, velocity, PT_STEP_S);
    list_things(yard);
}
