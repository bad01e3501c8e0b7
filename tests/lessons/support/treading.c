#include "tests/lessons/support/treading.h"

#include "lessons/effects/ground/tracks.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/pixeltwin.h>

Treading test_treading(PtPool *pool, PtBackend *backend, PtSnowDesc desc) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 64;
    pt_builder_ball(&builder, vec3(0), vec3(1));
    desc.cell_m = desc.cell_m > 0 ? desc.cell_m : 0.24f;
    Treading treading = {pool, backend, pt_snow_create(pool, &desc), .makers.pool = pool};
    treading.ball = pt_model_create(pool, "ball", pt_builder_finish(&builder), 0);
    treading.box = pt_model_create(pool, "box", pt_box(pool), 0);
    treading.stage = pt_stage_create_unpaved(pool, vec3(0), 1);
    treading.frame = pt_frame_create(pool);
    REQUIRE(!pt_error(pool));
    return treading;
}

void test_add_maker(Treading *treading, const PtModel *model, vec3 centre, float size) {
    PtMat4 transform = pt_compose(pt_translation(centre), pt_scaling(vec3(size)));
    pt_set_add(&treading->makers, &(PtPlaced){.model = model, .transform = transform});
}

void test_tread(Treading *treading) {
    pt_frame_reset(treading->frame);
    pt_tracks_step(treading->snow->tracks, treading->centre, 1);
    pt_snow_capture(treading->snow, treading->frame, &treading->makers);
    REQUIRE(pt_backend_run(treading->backend, treading->frame));
    treading->makers.count = 0;
}

PtImage *test_tracks(const Treading *treading) {
    return test_read(treading->pool, treading->backend, pt_tracks_mask(treading->snow->tracks), 0);
}

vec2 test_texel_place(const Treading *treading, int x, int y) {
    const PtTracks *tracks = treading->snow->tracks;
    return add(pt_tracks_window(tracks).corner,
               scale(vec2((float)x + 0.5f, (float)y + 0.5f), (float)tracks->internal->texel_m));
}

float test_tracks_at(const Treading *treading, const PtImage *mask, vec2 place) {
    const PtTracks *tracks = treading->snow->tracks;
    vec2 texel =
        scale(sub(place, pt_tracks_window(tracks).corner), (float)(1 / tracks->internal->texel_m));
    REQUIRE(min(texel.x, texel.y) >= 0 && max(texel.x, texel.y) < (float)tracks->internal->size);
    return *pt_image_at(mask, (int)texel.x, (int)texel.y);
}

void test_begin_snow_scene(Treading *treading) {
    pt_frame_reset(treading->frame);
    PtCamera camera = pt_orbit_camera((PtOrbit){.distance_m = 9, .pitch_deg = 30}, 8, 8);
    pt_stage_begin_shadows(treading->stage, treading->frame, &camera);
    pt_stage_begin_scene(treading->stage, treading->frame,
                         test_target(treading->pool, 8, 8, PT_RGBA8), NULL);
}

PtCapture *test_capture_snow(Treading *treading, int ring) {
    test_begin_snow_scene(treading);
    pt_snow_draw(treading->snow, treading->frame, treading->stage);
    REQUIRE(pt_frame_validate(treading->frame));
    PtCapture *capture = pt_backend_capture(treading->backend, treading->pool,
                                            &pt_frame_pass(treading->frame, 1)->draws[ring]);
    REQUIRE(capture);
    return capture;
}

vec3 test_snow_point(const PtCapture *capture, int vertex) {
    const float *varyings = capture->values + (size_t)vertex * capture->stride + 4;
    return vec3(varyings[0], varyings[1], varyings[2]);
}
