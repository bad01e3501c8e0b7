#include "lessons/scenes/windscreen.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/effects/crash/glass.h"
#include "lessons/props/indoor/drum.h"
#include "lessons/props/modelling/grid.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/pixeltwin.h>

enum { COLUMNS = 14, ROWS = 9, STEPS_BETWEEN_THROWS = 12, PANE_LAYER = PT_FIRST_FREE_LAYER };

static const float SLOWEST_HIT_M_PER_S = 2, BEND_RADIUS_M = 0.42f;

// A UV, and a share of the speed.
static const vec3 AIMS[] = {{0.22f, 0.62f, 0.72f}, {0.8f, 0.36f, 0.6f}, {0.52f, 0.52f, 1}};

// It is 1.5 m by 0.9 m, bows towards +z, and leans back a little.
static vec3 pane_at(vec2 uv) {
    float across = 2 * uv.x - 1;
    return vec3(0.75f * across, 0.42f + 0.89f * uv.y, 0.07f * (1 - across * across) - 0.12f * uv.y);
}

static PtSurface *create_pane(PtPool *pool) {
    PtSurface *pane = pt_grid(pool, COLUMNS, ROWS);
    for (int i = 0; pane && i < pane->vertex_count; i++) {
        vec2 uv = pane->vertices[i].uv;
        vec3 across = sub(pane_at(add(uv, vec2(0.01f, 0))), pane_at(sub(uv, vec2(0.01f, 0))));
        pane->vertices[i].position = pane_at(uv);
        pane->vertices[i].normal =
            normalize(cross(across, sub(pane_at(vec2(uv.x, 1)), pane_at(vec2(uv.x, 0)))));
    }
    return pane;
}

static PtSurface *create_frame(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 8;
    builder.color = vec3(0.02f);
    for (int side = 0; side < 2; side++) {
        float end = (float)side;
        for (int i = 0; i < COLUMNS; i++) {
            pt_builder_cylinder(&builder, pane_at(vec2((float)i / COLUMNS - 0.003f, end)),
                                pane_at(vec2((float)(i + 1) / COLUMNS + 0.003f, end)), 0.022f,
                                0.022f);
        }
    }
    builder.color = vec3(0.75f, 0.32f, 0.03f);
    for (int side = 0; side < 2; side++) {
        vec3 foot = pane_at(vec2((float)side, -0.46f));
        pt_builder_cylinder(&builder, foot, pane_at(vec2((float)side, 1.04f)), 0.03f, 0.03f);
        pt_builder_box(&builder, vec3(foot.x, 0.025f, foot.z), vec3(0.07f, 0.05f, 0.7f), 0.01f);
    }
    return pt_builder_finish(&builder);
}

static PtSurface *create_fence(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    for (int i = -14; i <= 34; i++) {
        builder.color = scale(vec3(0.016f, 0.026f, 0.026f), 1 + 0.15f * (float)(i * i % 3));
        pt_builder_box(&builder, vec3(0.3f * (float)i, 1, 0), vec3(0.3f, 2, 0.05f), 0.01f);
    }
    return pt_builder_finish(&builder);
}

static void stand(PtWindscreen *windscreen, const PtModel *model, vec3 place) {
    pt_set_add(&windscreen->things,
               &(PtPlaced){.model = model, .transform = pt_translation(place)});
}

// Cracks are pale, so they need something dark behind them.
static void add_scenery(PtWindscreen *windscreen, PtPool *pool) {
    stand(windscreen, pt_model_create(pool, "frame", create_frame(pool), 0.5f), vec3(0));
    stand(windscreen, pt_model_create(pool, "fence", create_fence(pool), 0), vec3(0, 0, -2.5f));
    stand(windscreen, pt_model_create(pool, "drum", pt_drum(pool, vec3(0.01f, 0.04f, 0.16f)), 0.8f),
          vec3(-0.55f, 0, -1.9f));
    stand(windscreen,
          pt_model_create(pool, "drum", pt_drum(pool, vec3(0.17f, 0.015f, 0.01f)), 0.8f),
          vec3(1.6f, 0, -2));
    windscreen->scenery_count = windscreen->things.count;
    pt_shape_box(windscreen->physics,
                 &(PtShapeDesc){NULL, PT_LAYER_FIXED, PT_ALL_LAYERS, .friction = 1},
                 pt_translation(vec3(0, 0, -3)), vec3(12, 3.7f, 1.1f));
}

void pt_windscreen_create(PtWindscreen *windscreen, PtRun *run) {
    PtPool *pool = run->pool;
    uint32_t seed = run->options.seed;
    *windscreen = (PtWindscreen){.run = run, .things.pool = pool};
    windscreen->physics = pt_physics_create(pool, PT_STEP_S, seed);
    windscreen->stage = pt_stage_create(pool, vec3(0, 0.5f, -1), 3.6f, seed);
    windscreen->cracks = pt_cracks_create(pool, 512, seed);
    windscreen->glass = pt_glass_create(
        pool, &(PtGlassDesc){"pane", create_pane(pool), windscreen->cracks, 320, seed});
    if (!pt_error(pool)) {
        windscreen->shots = pt_shots(pool, windscreen->physics, 0.05f, 2);
        add_scenery(windscreen, pool);
        pt_windscreen_refit(windscreen);
    }
}

void pt_windscreen_refit(PtWindscreen *windscreen) {
    PtSurface *surface = pt_glass_surface(windscreen->run->pool, windscreen->glass);
    if (surface) {
        pt_free(windscreen->collider);
        PtShapeDesc desc = {NULL,
                            PANE_LAYER,
                            PT_LAYER_LOOSE,
                            .friction = 0.2f,
                            .bounce = 0.15f,
                            .owner = windscreen};
        windscreen->collider = pt_shape_mesh(windscreen->physics, &desc, surface);
        pt_free(surface);
    }
}

static void throw_balls(PtWindscreen *windscreen) {
    PtRun *run = windscreen->run;
    const PtWindscreenParams *params = run->params;
    int number = run->frame_number / STEPS_BETWEEN_THROWS;
    if (run->frame_number % STEPS_BETWEEN_THROWS == 0 && number < (int)params->hits) {
        vec3 aim = AIMS[number % PT_COUNT(AIMS)];
        vec2 stray = scale(xy(pt_random_direction(&windscreen->glass->internal->random)),
                           number < PT_COUNT(AIMS) ? 0.02f : 0.2f);
        pt_shots_throw(&windscreen->shots, pane_at(add(xy(aim), stray)),
                       vec3(0, 0, -params->speed * aim.z));
    }
    if (run->input.pressed) {
        PtCamera camera = pt_run_camera(run);
        pt_shots_throw_along(&windscreen->shots, pt_camera_ray(&camera, run->input.pointer),
                             PANE_LAYER, params->speed);
    }
}

// The frame holds the glass, so a dent is no wider than the way to it.
static void bend(PtWindscreen *windscreen, const PtImpact *hit, float depth_m) {
    PtGlass *glass = windscreen->glass;
    vec2 uv = pt_glass_locate(glass, hit->position, NULL);
    vec2 to_frame_m = mul(min(uv, sub(vec2(1.0f), uv)), glass->size_m);
    PtDent dent = {hit->position, hit->normal, 0,
                   clamp(min(to_frame_m.x, to_frame_m.y), 0.01f, BEND_RADIUS_M), 2};
    dent.depth_m = min(depth_m, pt_dent_deepest(&dent));
    if (dent.depth_m > 0) {
        pt_glass_bend(glass, &dent);
        pt_windscreen_refit(windscreen);
    }
}

bool pt_windscreen_step(PtWindscreen *windscreen, PtImpact *hit) {
    const PtWindscreenParams *params = windscreen->run->params;
    throw_balls(windscreen);
    pt_physics_step(windscreen->physics);
    pt_glass_age(windscreen->glass, PT_STEP_S);
    int count;
    const PtImpact *impacts = pt_physics_impacts(windscreen->physics, &count);
    *hit = (PtImpact){0};
    for (int i = 0; i < count; i++) {
        *hit = impacts[i].speed > hit->speed ? impacts[i] : *hit;
    }
    if (hit->speed < SLOWEST_HIT_M_PER_S) {
        return false;
    }
    pt_glass_crack(windscreen->glass, hit->position, params->radius * hit->speed / 10);
    bend(windscreen, hit, params->bend * hit->speed / 10);
    return true;
}

void pt_windscreen_describe(PtWindscreen *windscreen, PtFrame *frame) {
    PtRun *run = windscreen->run;
    PtStage *stage = windscreen->stage;
    PtCamera camera = pt_run_camera(run);
    pt_cracks_bake(windscreen->cracks, frame);
    pt_glass_describe_stamps(windscreen->glass, frame);
    windscreen->things.count = windscreen->scenery_count;
    pt_shots_add(&windscreen->shots, &windscreen->things);
    pt_set_add_glass(&windscreen->things, windscreen->glass);
    pt_stage_begin_shadows(stage, frame, &camera);
    pt_set_cast(&windscreen->things, frame, stage->scene.sun_projection, (PtRect){0});
    pt_stage_begin_scene(stage, frame, run->screen, run->depth);
    pt_set_draw(&windscreen->things, frame, stage);
    pt_stage_draw_backdrop(stage, frame);
    pt_pass(frame, &(PtPass){.name = "glass",
                             .color[0] = {run->screen, .load = PT_KEEP},
                             .depth = {run->depth, .load = PT_KEEP}});
    pt_set_draw_transparent(&windscreen->things, frame, stage);
}
