#include "lessons/scenes/snow_field.h"

#include "common/maths/glsl.h"
#include "lessons/engine/overlay/inset.h"
#include "lessons/props/outdoor/winter.h"
#include <pixeltwin/pixeltwin.h>

void pt_field_create(PtRun *run, PtSnowField *field, PtPlace origin, const PtGaitDesc *start,
                     int stored_tiles) {
    const PtFieldParams *params = run->params;
    PtPool *pool = run->pool;
    field->things.pool = field->makers.pool = pool;
    field->stage = pt_stage_create_unpaved(pool, vec3(0), 1);
    field->playthings = pt_playthings_create(pool);
    field->fir = pt_model_create(pool, "fir", pt_fir(pool), 0);
    field->snow = pt_snow_create(
        pool, &(PtSnowDesc){.tracks = {(int)params->resolution, params->area, stored_tiles},
                            .seed = run->options.seed,
                            .hill_height_m = params->hills,
                            .cell_m = params->cell});
    if (field->snow) {
        pt_snow_set_origin(field->snow, origin);
        PtGaitDesc gait = *start;
        gait.ground = pt_hill_height;
        gait.context = &field->snow->hills;
        field->walker = pt_walker_create(pool, &gait);
    }
}

PtCamera pt_field_camera(const PtRun *run, const PtSnowField *field) {
    PtOrbit orbit = run->orbit;
    orbit.target = add(orbit.target, pt_hill_point(&field->snow->hills, field->snow->focus));
    return pt_orbit_camera(orbit, run->options.width, run->options.height);
}

void pt_field_step(const PtRun *run, PtSnowField *field, PtVec3 scripted) {
    const PtFieldParams *params = run->params;
    PtGait *gait = &field->walker->gait;
    field->is_steered |= length(run->input.walk) > 0;
    vec3 steered = scale(pt_orbit_way(run->orbit, run->input.walk), PT_TRUDGE_M_PER_S);
    gait->lift_m = min(params->depth + 0.12f, 0.4f);
    pt_gait_step(gait, field->is_steered ? steered : scripted, PT_STEP_S);
    pt_playthings_step(field->playthings, xz(gait->position), PT_STEP_S);
}

void pt_field_clear(PtSnowField *field) {
    field->things.count = field->makers.count = 0;
}

void pt_field_stand(PtSnowField *field, const PtModel *model, PtVec2 place, float size) {
    PtMat4 transform = pt_compose(pt_translation(pt_hill_point(&field->snow->hills, place)),
                                  pt_scaling(vec3(size)));
    pt_set_add(&field->things, &(PtPlaced){.model = model, .transform = transform});
}

static void show_targets(const PtRun *run, const PtTracks *tracks, PtFrame *frame) {
    int size = pt_run_scaled(run, 96);
    int margin = pt_run_scaled(run, 8);
    PtRect box = {run->options.width - size - margin, run->options.height - size - margin, size,
                  size};
    pt_inset_draw(frame, run->overlay, &(PtInset){pt_tracks_mask(tracks), box, .label = "mask"});
    if (tracks->store) {
        box.x -= size + margin;
        pt_inset_draw(frame, run->overlay,
                      &(PtInset){pt_track_store_texture(tracks->store), box, .label = "store"});
    }
    pt_overlay_draw(run->overlay, frame);
}

void pt_field_describe(PtRun *run, PtSnowField *field, PtFrame *frame) {
    const PtFieldParams *params = run->params;
    PtSnow *snow = field->snow;
    snow->depth_m = params->depth;
    snow->tracks->capture_m = params->capture;
    pt_walker_add_boots(field->walker, &field->makers);
    pt_playthings_add(field->playthings, &snow->hills, &field->makers);
    pt_snow_capture(snow, frame, &field->makers);

    pt_walker_add(field->walker, &field->things);
    pt_playthings_add(field->playthings, &snow->hills, &field->things);
    pt_set_add_grass(&field->things, field->grass, snow);
    PtCamera camera = pt_field_camera(run, field);
    pt_snow_begin_shadows(snow, frame, field->stage, &camera, &field->things);
    pt_stage_begin_scene(field->stage, frame, run->screen, run->depth);
    pt_set_draw(&field->things, frame, field->stage);
    pt_snow_draw(snow, frame, field->stage);
    if (params->show_mask) {
        show_targets(run, snow->tracks, frame);
    }
}
