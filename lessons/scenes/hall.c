#include "lessons/scenes/hall.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include <pixeltwin/pixeltwin.h>

enum { DEFAULT_SHADOW_SIZE = 512 };

static const vec3 STANDING_LAMPS[] = {{-4.2f, 0, -1.9f}, {4.2f, 0, -0.2f}};

static PtModel *two_sided(PtPool *pool, const char *name, PtSurface *surface, float gloss) {
    PtModel *model = pt_model_create(pool, name, surface, gloss);
    pt_free(surface);
    return model;
}

static PtModel *solid(PtPool *pool, const char *name, PtSurface *surface, float gloss) {
    PtModel *model = two_sided(pool, name, surface, gloss);
    if (model) {
        model->cull = PT_CULL_BACK;
    }
    return model;
}

static void create_furniture(PtPool *pool, PtHallModels *models, uint32_t seed) {
    models->room = solid(pool, "room", pt_room(pool, seed), 0);
    models->table = solid(pool, "table", pt_table(pool), 0.4f);
    models->chair = solid(pool, "chair", pt_chair(pool), 0.2f);
    models->sofa = solid(pool, "sofa", pt_sofa(pool), 0);
    models->crate = solid(pool, "crate", pt_crate(pool), 0);
    models->plant = two_sided(pool, "plant", pt_plant(pool, seed), 0.3f);
    models->column = solid(pool, "column", pt_column(pool, PT_ROOM_HEIGHT_M), 0);
    models->globe = solid(pool, "globe", pt_globe(pool), 0);
    models->vase = solid(pool, "vase", pt_vase(pool), 0.3f);
    models->lamp_stand = solid(pool, "lamp-stand", pt_lamp_stand(pool), 0.6f);
    models->lamp_shade = two_sided(pool, "lamp-shade", pt_lamp_shade(pool), 0);
}

static void create_devices(PtPool *pool, PtHallModels *models) {
    models->projector = solid(pool, "projector", pt_projector_body(pool), 0.5f);
    models->tripod = solid(pool, "tripod", pt_tripod(pool, PT_HALL_TRIPOD_HEIGHT_M), 0.5f);
    models->lens_glow = solid(pool, "lens-glow", pt_lens_glow(pool), 0);
    models->camera = solid(pool, "camera", pt_security_camera(pool), 0.5f);
    models->monitor = solid(pool, "monitor", pt_monitor_housing(pool), 0.3f);
    for (int kind = 0; kind < PT_FIXTURE_KINDS; kind++) {
        PtSurface *fixture = pt_fixture(pool, (PtFixtureKind)kind);
        if (fixture) {
            models->fixture_bounds[kind] = pt_surface_bounds(fixture);
        }
        models->fixtures[kind] = solid(pool, "fixture", fixture, 0.5f);
    }
}

PtHall *pt_hall_create(PtPool *pool, const PtHallDesc *desc) {
    PtHall hall = {.set.pool = pool, .seed = desc->seed};
    hall.theatre = pt_theatre_create(pool, max(desc->max_spots, 1),
                                     desc->shadow_size ? desc->shadow_size : DEFAULT_SHADOW_SIZE);
    create_furniture(pool, &hall.models, desc->seed);
    create_devices(pool, &hall.models);
    pt_set_add(&hall.set, &(PtPlaced){.model = hall.models.room,
                                      .transform = pt_identity(),
                                      .casts_no_shadow = true});
    if (pt_error(pool)) {
        return NULL;
    }
    hall.theatre->room = (PtBounds){{-PT_ROOM_HALF_WIDTH_M, 0, -PT_ROOM_HALF_DEPTH_M},
                                    {PT_ROOM_HALF_WIDTH_M, PT_ROOM_HEIGHT_M, PT_ROOM_HALF_DEPTH_M}};
    pt_hall_keep(&hall);
    pt_hall_light(&hall, 1);
    return pt_copy(pool, &hall, sizeof hall);
}

void pt_hall_stand(PtHall *hall, const PtModel *model, PtVec3 position, float yaw_deg) {
    PtMat4 turn = pt_rotation(vec3(0, 1, 0), radians(yaw_deg));
    pt_set_add(&hall->set, &(PtPlaced){.model = model,
                                       .transform = pt_compose(pt_translation(position), turn)});
}

void pt_hall_furnish(PtHall *hall) {
    const PtHallModels *models = &hall->models;
    const struct {
        const PtModel *model;
        vec3 position;
        float yaw_deg, play_deg; // the seed turns it by up to its play, either way
    } layout[] = {
        {models->sofa, {-4.45f, 0, -0.3f}, 90, 3},
        {models->plant, {-4.25f, 0, -3.25f}, 0, 180},
        {models->vase, {-4.4f, 0, 1.5f}, 0, 0},
        {models->table, {4.42f, 0, 1.1f}, 90, 3},
        {models->chair, {3.75f, 0, 0.75f}, 90, 20},
        {models->chair, {3.7f, 0, 1.5f}, 100, 20},
        {models->plant, {4.3f, 0, -1.4f}, 0, 180},
        {models->crate, {4.4f, 0, -3.4f}, 0, 8},
        {models->crate, {4.4f, 0, -2.55f}, 0, 8},
        {models->crate, {4.4f, PT_CRATE_SIZE_M + 0.002f, -3.1f}, 20, 15},
    };
    PtRandom random = {.seed = hall->seed};
    for (int i = 0; i < PT_COUNT(layout); i++) {
        pt_hall_stand(hall, layout[i].model, layout[i].position,
                      layout[i].yaw_deg + layout[i].play_deg * pt_random(&random, -1, 1));
    }
    for (int i = 0; i < PT_COUNT(STANDING_LAMPS); i++) {
        pt_hall_stand(hall, models->lamp_stand, STANDING_LAMPS[i], 0);
        pt_set_add(&hall->set, &(PtPlaced){.model = models->lamp_shade,
                                           .transform = pt_translation(STANDING_LAMPS[i]),
                                           .glow = 1.2f});
    }
    pt_hall_keep(hall);
}

void pt_hall_add_projector(PtHall *hall, PtMat4 pose, PtVec3 lens_color) {
    const PtHallModels *models = &hall->models;
    vec3 foot = pt_transform_point(pose, vec3(0, -PT_PROJECTOR_DROP_M, PT_PROJECTOR_FOOT_M));
    PtMat4 stretch = pt_scaling(vec3(max(foot.y, 0.1f) / PT_HALL_TRIPOD_HEIGHT_M));
    PtMat4 tripod = pt_compose(pt_translation(vec3(foot.x, 0, foot.z)), stretch);
    PtMat4 lens = pt_compose(pose, pt_scaling(vec3(PT_PROJECTOR_LENS_RADIUS_M)));
    pt_set_add(&hall->set, &(PtPlaced){.model = models->projector, .transform = pose});
    pt_set_add(&hall->set, &(PtPlaced){.model = models->tripod, .transform = tripod});
    pt_set_add(&hall->set, &(PtPlaced){.model = models->lens_glow,
                                       .transform = lens,
                                       .tint = lens_color,
                                       .glow = 4,
                                       .casts_no_shadow = true});
}

void pt_hall_add_mount(PtHall *hall, PtVec3 end) {
    PtPool *pool = hall->set.pool;
    PtModel *mount = solid(pool, "mount", pt_ceiling_mount(pool, PT_ROOM_HEIGHT_M - end.y), 0.5f);
    pt_hall_stand(hall, mount, vec3(end.x, PT_ROOM_HEIGHT_M, end.z), 0);
}

void pt_hall_keep(PtHall *hall) {
    hall->kept_count = hall->set.count;
}

void pt_hall_clear(PtHall *hall) {
    hall->set.count = hall->kept_count;
}

// The third lamp hangs over the near half of the room, and is too far from the screen to fade it.
void pt_hall_light(PtHall *hall, float level) {
    PtTheatre *theatre = hall->theatre;
    for (int i = 0; i < PT_COUNT(STANDING_LAMPS); i++) {
        theatre->lamps[i] = (PtLamp){add(STANDING_LAMPS[i], vec3(0, PT_LAMP_BULB_HEIGHT_M, 0)),
                                     scale(vec3(0.70f, 0.42f, 0.18f), level)};
    }
    theatre->lamps[2] = (PtLamp){{0, 3, 1.8f}, scale(vec3(1.5f, 1.15f, 0.8f), level)};
    theatre->from_above = scale(vec3(0.095f, 0.115f, 0.180f), level);
    theatre->from_below = scale(vec3(0.070f, 0.062f, 0.070f), level);
}

bool pt_hall_point(const PtHall *hall, const PtCamera *camera, PtVec2 pointer, PtSetHit *hit) {
    return pt_set_trace(&hall->set, pt_camera_ray(camera, pointer), hit);
}
