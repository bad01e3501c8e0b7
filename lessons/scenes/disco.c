#include "lessons/scenes/disco.h"

#include "common/maths/glsl.h"
#include "lessons/scenes/users_mesh.h"
#include <pixeltwin/pixeltwin.h>

enum { SHADOW_SIZE = 256, GOBO_SIZE = 128, SLIDE_SIZE = 256, MAX_SPARKS = 8000 };

static const float USERS_FIXTURE_M = 0.6f;
static const vec3 DANCE_FLOOR = {0, 0, -0.5f};
static const PtObstacle FLOOR = {.shape = PT_OBSTACLE_FLOOR};

// A file's front is its +z. That is turned to -z, with the lens in the middle of it.
static PtRigKind load_kind(PtRun *run) {
    PtUsersMesh mesh = pt_users_mesh_load(run, USERS_FIXTURE_M, USERS_FIXTURE_M);
    if (!mesh.surface) {
        return (PtRigKind){0};
    }
    vec3 to_lens = mul(mesh.size_m, vec3(0, -0.5f, -0.5f));
    pt_surface_transform(mesh.surface,
                         pt_compose(pt_scaling(vec3(-1, 1, -1)), pt_translation(to_lens)));
    PtRigKind kind = {pt_model_create(run->pool, "mesh", mesh.surface, 0.5f),
                      pt_surface_bounds(mesh.surface)};
    pt_free(mesh.surface);
    return kind;
}

static PtGate *create_gobo_gate(PtPool *pool, PtGobo gobo, uint32_t seed) {
    static const char *const NAMES[] = {"star", "dots", "swirl", "flower", "target"};
    PtBitmap *pattern = pt_gobo(pool, gobo, GOBO_SIZE, seed);
    PtGate *gate = pattern ? pt_gate_create(pool, NAMES[gobo], GOBO_SIZE) : NULL;
    if (gate) {
        gate->is_round = true;
        gate->picture = pt_texture_create(pool, &(PtTextureDesc){.name = "gobo",
                                                                 .width = GOBO_SIZE,
                                                                 .height = GOBO_SIZE,
                                                                 .filter = PT_TRILINEAR,
                                                                 .pixels = pattern->rgba,
                                                                 .gamma_encoded = true});
    }
    pt_free(pattern);
    return gate;
}

static PtSlide *create_slide(const PtRun *run) {
    return pt_slide_create(run->pool, &(PtSlideDesc){.picture_path = run->options.brush_path,
                                                     .video_path = run->options.video_path,
                                                     .seed = run->options.seed});
}

static bool has_users_picture(const PtRun *run) {
    return run->options.brush_path || run->options.video_path;
}

bool pt_disco_create(PtDisco *disco, PtRun *run, const PtBezier *curve) {
    PtPool *pool = run->pool;
    uint32_t seed = run->options.seed;
    disco->hall = pt_hall_create(
        pool,
        &(PtHallDesc){.seed = seed, .max_spots = PT_DISCO_MAX_LIT, .shadow_size = SHADOW_SIZE});
    if (!disco->hall) {
        return false;
    }
    pt_hall_furnish(disco->hall);
    const PtHallModels *models = &disco->hall->models;
    PtRigDesc rig = {.curve = curve, .lens_radius_m = PT_FIXTURE_LENS_RADIUS_M};
    for (int i = 0; i < PT_FIXTURE_KINDS; i++) {
        rig.kinds[i] = (PtRigKind){models->fixtures[i], models->fixture_bounds[i]};
    }
    if (run->options.mesh_path) {
        rig.kinds[PT_FIXTURE_KINDS] = load_kind(run);
    }
    for (int i = 0; i < PT_GOBO_COUNT; i++) {
        disco->gobo_gates[i] = create_gobo_gate(pool, (PtGobo)i, seed);
    }
    disco->rig = pt_rig_create(pool, &rig);
    disco->slide_gate = pt_gate_create(pool, "gate", SLIDE_SIZE);
    disco->slide = has_users_picture(run) ? create_slide(run) : NULL;
    disco->player = pt_walker_create(
        pool, &(PtGaitDesc){.position = add(DANCE_FLOOR, vec3(-1.2f, 0, 0)), .heading_rad = PT_PI});
    disco->fog = pt_fog_create(pool);
    disco->sparks = pt_particles_create(pool, MAX_SPARKS, PT_STEP_S, seed);
    if (pt_error(pool)) {
        return false;
    }
    disco->fog->steps = 4;
    disco->sparks->gravity.y = -1.5f;
    disco->sparks->obstacles = &FLOOR;
    disco->sparks->obstacle_count = 1;
    return true;
}

// The player is turned back short of the furniture and the walls.
static vec3 wanted_velocity(const PtDisco *disco, const PtRun *run) {
    if (!disco->is_steered) {
        return pt_walker_circling(disco->player, DANCE_FLOOR, 1.2f, PT_STROLL_M_PER_S);
    }
    const vec3 limit = {PT_HALL_FREE_HALF_WIDTH_M - 0.5f, 0, PT_ROOM_HALF_DEPTH_M - 0.8f};
    vec3 position = disco->player->gait.position;
    vec3 way = scale(pt_orbit_way(run->orbit, run->input.walk), PT_STROLL_M_PER_S);
    vec3 next = min(max(add(position, way), scale(limit, -1)), limit);
    return sub(next, position);
}

void pt_disco_step(PtDisco *disco, const PtRun *run, float sparks_per_s) {
    disco->is_steered |= length(run->input.walk) > 0;
    pt_gait_step(&disco->player->gait, wanted_velocity(disco, run), PT_STEP_S);
    pt_particles_step(disco->sparks);
    pt_rig_emit(disco->rig, disco->sparks,
                &(PtEmitter){.velocity = {0, 0, -1.1f},
                             .spread_deg = 40,
                             .variety = 0.6f,
                             .rate_per_s = sparks_per_s,
                             .lifetime_s = 1,
                             .size_m = 0.009f,
                             .color = vec3(8)});
}

// A camera on the pale wall keeps the player in view, and swaps left and right as a mirror does. It
// sees the house lights up and the rig off, so its picture is ready before any spot needs it.
static PtTexture *capture(PtDisco *disco, PtPool *pool, PtFrame *frame) {
    const PtTextureDesc picture = {.name = "capture", .width = SLIDE_SIZE, .height = SLIDE_SIZE};
    if (!disco->capture) {
        disco->capture = pt_view_create(pool, "capture", pt_texture_create(pool, &picture));
    }
    PtView *view = disco->capture;
    PtHall *hall = disco->hall;
    if (!view) {
        return NULL;
    }
    vec3 chest = add(disco->player->gait.position, vec3(0, 1.2f, 0));
    PtMat4 pose = pt_aiming(vec3(0, 1.4f, PT_HALL_SCREEN_Z_M + 0.1f), chest);
    view->camera = pt_posed_camera(pose, 24, picture.width, picture.height);
    view->camera.projection = pt_compose(pt_scaling(vec3(-1, 1, 1)), view->camera.projection);
    view->is_mirrored = true;
    pt_hall_light(hall, 1);
    hall->theatre->lamps[2] = (PtLamp){view->camera.eye, vec3(16)};
    hall->theatre->spot_count = 0;
    pt_theatre_draw_surfaces(hall->theatre, frame, view, &hall->set);
    pt_theatre_draw_light(hall->theatre, frame, view);
    pt_view_develop(view, frame);
    return view->picture;
}

// Grey would dull the beams, so what light there is besides them is deep blue.
static void dim_the_house(PtHall *hall) {
    pt_hall_light(hall, 0.25f);
    hall->theatre->lamps[2] = (PtLamp){{0, 1.8f, 2.2f}, {0.5f, 0.38f, 0.8f}};
    hall->theatre->from_above = vec3(0.006f, 0.008f, 0.045f);
    hall->theatre->from_below = vec3(0.008f, 0.003f, 0.02f);
}

void pt_disco_prepare(PtDisco *disco, PtRun *run, PtFrame *frame, PtDiscoMode mode, PtDesk *desk) {
    PtHall *hall = disco->hall;
    pt_hall_clear(hall);
    pt_walker_add(disco->player, &hall->set);
    bool has_gobos = mode == PT_DISCO_PARTY && !has_users_picture(run);
    desk->gates = has_gobos ? disco->gobo_gates : &disco->slide_gate;
    desk->gate_count = has_gobos ? PT_GOBO_COUNT : 1;
    disco->slide_gate->is_round = mode == PT_DISCO_PARTY;
    PtTexture *picture = NULL;
    if (mode == PT_DISCO_MIRROR) {
        picture = capture(disco, run->pool, frame);
    } else if (!has_gobos) {
        disco->slide = disco->slide ? disco->slide : create_slide(run);
        picture = disco->slide ? pt_slide_at(disco->slide, frame, run->time_s) : NULL;
    }
    disco->slide_gate->picture = picture ? picture : disco->slide_gate->picture;
    dim_the_house(hall);
    pt_rig_add(disco->rig, &hall->set);
}
