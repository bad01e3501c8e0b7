#include "lessons/effects/ground/tracks.h"

#include "common/maths/glsl.h"
#include "common/maths/transform.h"
#include "shaders/snow/track_shaders.h"
#include "shaders/stage/caster.h"

static PtTexture *square_target(PtPool *pool, const char *name, int size, PtFormat format) {
    return pt_texture_create(pool, &(PtTextureDesc){.name = name,
                                                    .width = size,
                                                    .height = size,
                                                    .format = format,
                                                    .persistent = format == PT_R32F});
}

PtTracks *pt_tracks_create(PtPool *pool, const PtTracksDesc *desc) {
    int size = desc->size ? desc->size : 256;
    double width_m = desc->width_m != 0 ? desc->width_m : 20.48;
    if (size < PT_TILES_ACROSS_WINDOW || !(width_m > 0 && isfinite(width_m))) {
        pt_fail(pool, "tracks need a size of at least %d, and a width above 0",
                PT_TILES_ACROSS_WINDOW);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtTracks tracks = {
        .capture_m = 0.25f, .low_m = -3, .high_m = 3, .size = size, .texel_m = width_m / size};
    tracks.ground_depth = square_target(own, "ground-depth", size, PT_DEPTH32F);
    tracks.maker_depth = square_target(own, "maker-depth", size, PT_DEPTH32F);
    tracks.masks[0] = square_target(own, "mask-odd", size, PT_R32F);
    tracks.masks[1] = square_target(own, "mask-even", size, PT_R32F);
    if (desc->stored_tiles) {
        tracks.store = pt_track_store_create(own, size, desc->stored_tiles);
    }
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &tracks, sizeof tracks));
}

// In texels. floor() rounds down on both sides of zero, where a cast to int would not.
static double snapped(const PtTracks *tracks, double position_m) {
    double texels = position_m / tracks->texel_m;
    return tracks->unsnapped ? texels : floor(texels) + 0.5;
}

void pt_tracks_step(PtTracks *tracks, PtPlace centre, float step_s) {
    tracks->last_centre = tracks->centre;
    tracks->centre = (PtPlace){snapped(tracks, centre.x), snapped(tracks, centre.z)};
    tracks->refill = tracks->refill_per_s * step_s;
    tracks->newest = 1 - tracks->newest;
    if (tracks->store) {
        pt_track_store_refill(tracks->store, tracks->refill);
    }
}

PtTexture *pt_tracks_mask(const PtTracks *tracks) {
    return tracks->masks[tracks->newest];
}

PtWindow pt_tracks_window(const PtTracks *tracks) {
    double half = tracks->size / 2.0;
    return (PtWindow){
        .corner = {(float)((tracks->centre.x - half) * tracks->texel_m - tracks->origin.x),
                   (float)((tracks->centre.z - half) * tracks->texel_m - tracks->origin.z)},
        .width_m = (float)(tracks->size * tracks->texel_m),
        .uv_per_m = (float)(1 / (tracks->size * tracks->texel_m)),
        .smear = tracks->smears};
}

// The world's x runs to the right of the picture, its z up the picture, and its y away from us.
static PtMat4 camera_below(const PtTracks *tracks) {
    PtWindow window = pt_tracks_window(tracks);
    float across = 2 * window.uv_per_m;
    float away = (tracks->from_above ? -2.0f : 2.0f) / (tracks->high_m - tracks->low_m);
    return (PtMat4){.x = {across, 0, 0, 0},
                    .y = {0, 0, away, 0},
                    .z = {0, across, 0, 0},
                    .w = {-1 - across * window.corner.x, -1 - across * window.corner.y,
                          -away * (tracks->low_m + tracks->high_m) / 2, 1}};
}

PtMat4 pt_tracks_begin_ground(const PtTracks *tracks, PtFrame *frame) {
    pt_pass(frame, &(PtPass){.name = "ground-depth", .depth = {.texture = tracks->ground_depth}});
    return camera_below(tracks);
}

// Two-sided, so that a thing which reaches down past the camera still shows its inside.
static void draw_makers(const PtTracks *tracks, PtFrame *frame, const PtSet *makers) {
    pt_pass(frame, &(PtPass){.name = "maker-depth", .depth = {.texture = tracks->maker_depth}});
    for (const PtPlaced *maker = makers->items; maker < makers->items + makers->count; maker++) {
        PtCasterUniforms uniforms = {pt_compose(camera_below(tracks), maker->transform)};
        pt_draw(frame, &(PtDraw){.shader = &pt_caster_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .mesh = maker->model->mesh});
    }
}

static void merge(const PtTracks *tracks, PtFrame *frame) {
    PtMergeUniforms uniforms = {.shift = {(float)(tracks->centre.x - tracks->last_centre.x),
                                          (float)(tracks->centre.z - tracks->last_centre.z)},
                                .range_m = tracks->high_m - tracks->low_m,
                                .capture_m = max(tracks->capture_m, 1e-4f),
                                .refill = tracks->forgets ? 1 : tracks->refill,
                                .from_above = tracks->from_above};
    pt_pass(frame, &(PtPass){.name = "tracks", .color[0] = {.texture = pt_tracks_mask(tracks)}});
    pt_draw(frame, &(PtDraw){.shader = &pt_merge_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {tracks->ground_depth, tracks->maker_depth,
                                          tracks->masks[1 - tracks->newest]}});
}

static PtTexel first_texel(const PtTracks *tracks, PtPlace centre) {
    return (PtTexel){(int64_t)floor(centre.x - tracks->size / 2.0),
                     (int64_t)floor(centre.z - tracks->size / 2.0)};
}

// The texels of the mask that a maker may have changed.
static PtRect reach_of(const PtTracks *tracks, const PtPlaced *maker) {
    vec2 middle = sub(xz(pt_transform_point(maker->transform, maker->model->centre)),
                      pt_tracks_window(tracks).corner);
    vec2 radius = vec2(maker->model->radius_m * pt_scale_of(maker->transform));
    float texels_per_m = (float)(1 / tracks->texel_m);
    vec2 low = clamp(scale(sub(middle, radius), texels_per_m), 0, (float)tracks->size);
    vec2 high = clamp(scale(add(middle, radius), texels_per_m), 0, (float)tracks->size);
    return (PtRect){(int)low.x, (int)low.y, (int)ceilf(high.x) - (int)low.x,
                    (int)ceilf(high.y) - (int)low.y};
}

void pt_tracks_capture(PtTracks *tracks, PtFrame *frame, const PtSet *makers) {
    draw_makers(tracks, frame, makers);
    merge(tracks, frame);
    if (tracks->store && !tracks->forgets) {
        PtTexel corner = first_texel(tracks, tracks->centre);
        pt_track_store_restore(tracks->store, frame, corner,
                               first_texel(tracks, tracks->last_centre));
        for (size_t i = 0; i < makers->count; i++) {
            pt_track_store_touch(tracks->store, corner, reach_of(tracks, &makers->items[i]));
        }
        pt_track_store_save(tracks->store, frame, corner, pt_tracks_mask(tracks));
    }
}
