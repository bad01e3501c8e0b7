#include "lessons/scenes/hall_corner.h"

#include "common/maths/glsl.h"
#include "lessons/props/indoor/climbing.h"
#include "lessons/props/indoor/drum.h"
#include "lessons/scenes/users_mesh.h"
#include <pixeltwin/pixeltwin.h>

// A flat one clears the floor.
static PtModel *users_model(PtRun *run) {
    PtSurface *surface = pt_users_mesh_load(run, 1.1f, 1.6f).surface;
    if (!surface) {
        return NULL;
    }
    pt_surface_transform(surface, pt_translation(vec3(0, 0.005f, 0)));
    PtModel *model = pt_model_create(run->pool, "mesh", surface, 0.4f);
    pt_free(surface);
    return model;
}

static PtModel *closed_model(PtPool *pool, const char *name, PtSurface *surface, float gloss) {
    PtModel *model = pt_model_create(pool, name, surface, gloss);
    pt_free(surface);
    if (model) {
        model->cull = PT_CULL_BACK;
    }
    return model;
}

PtHall *pt_corner_create(PtRun *run) {
    PtPool *pool = run->pool;
    uint32_t seed = run->options.seed;
    PtHall *hall = pt_hall_create(pool, &(PtHallDesc){.seed = seed, .shadow_size = 768});
    if (!hall) {
        return NULL;
    }
    PtModel *subject = run->options.mesh_path
                           ? users_model(run)
                           : closed_model(pool, "drum", pt_drum(pool, vec3(0.03f, 0.1f, 0.36f)), 1);
    pt_hall_stand(hall, subject, vec3(-2.98f, 0, -2.35f), 0);
    pt_hall_stand(hall, closed_model(pool, "steps", pt_steps(pool), 0), vec3(-1.95f, 0, -4), 0);
    pt_hall_stand(hall, closed_model(pool, "ladder", pt_ladder(pool), 0), vec3(-0.95f, 0, -4), 0);
    pt_hall_stand(hall, hall->models.crate, vec3(-4.45f, 0, -2.0f), 22);
    pt_hall_light(hall, 1.6f);
    hall->theatre->lamps[0].color = vec3(0);
    return pt_error(pool) ? NULL : hall;
}

PtSpotLight pt_corner_spot(const PtGate *gate, float time_s) {
    vec3 position = vec3(2.4f + 0.7f * sinf(0.8f * time_s), 3.1f, -1.8f);
    return (PtSpotLight){.pose = pt_aiming(position, vec3(-2.6f, 0.9f, -3)),
                         .gate = gate,
                         .cone_deg = 64,
                         .color = vec3(2.1f, 1.9f, 1.6f),
                         .throw_m = 6,
                         .range_m = 14};
}
