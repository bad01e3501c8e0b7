#include "lessons/effects/ground/tracks.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/effects/ground/track_store.h"
#include "lessons/engine/render/scene_pass.h"
#include "shaders/snow/track_shaders.h"
#include <pixeltwin/core/base.h>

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
    PtTracksInternal *internal = own ? PT_NEW(own, PtTracksInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtTracksInternal){.size = size, .texel_m = width_m / size};
    PtTracks tracks = {.capture_m = 0.25f, .low_m = -3, .high_m = 3, .internal = internal};
    internal->ground_depth = square_target(own, "ground-depth", size, PT_DEPTH32F);
    internal->maker_depth = square_target(own, "maker-depth", size, PT_DEPTH32F);
    internal->masks[0] = square_target(own, "mask-odd", size, PT_R32F);
    internal->masks[1] = square_target(own, "mask-even", size, PT_R32F);
    if (desc->stored_tiles) {
        tracks.store = pt_track_store_create(own, size, desc->stored_tiles);
    }
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &tracks, sizeof tracks));
}

// In texels. floor() rounds down on both sides of zero, where a cast to int would not.
static double snapped(const PtTracks *tracks, double position_m) {
    double texels = position_m / tracks->internal->texel_m;
    return tracks->unsnapped ? texels : floor(texels) + 0.5;
}

void pt_tracks_step(PtTracks *tracks, PtPlace centre, float step_s) {
    tracks->internal->last_centre = tracks->internal->centre;
    tracks->internal->centre = (PtPlace){snapped(tracks, centre.x), snapped(tracks, centre.z)};
    tracks->internal->refill = tracks->refill_per_s * step_s;
    tracks->internal->newest = 1 - tracks->internal->newest;
    if (tracks->store) {
        pt_track_store_refill(tracks->store, tracks->internal->refill);
    }
}

PtTexture *pt_tracks_mask(const PtTracks *tracks) {
    return tracks->internal->masks[tracks->internal->newest];
}

PtWindow pt_tracks_window(const PtTracks *tracks) {
    double half = tracks->internal->size / 2.0;
    return (PtWindow){
        .corner = {(float)((tracks->internal->centre.x - half) * tracks->internal->texel_m -
                           tracks->origin.x),
                   (float)((tracks->internal->centre.z - half) * tracks->internal->texel_m -
                           tracks->origin.z)},
        .width_m = (float)(tracks->internal->size * tracks->internal->texel_m),
        .uv_per_m = (float)(1 / (tracks->internal->size * tracks->internal->texel_m)),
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
    pt_pass(frame, &(PtPass){.name = "ground-depth",
                             .depth = {.texture = tracks->internal->ground_depth}});
    return camera_below(tracks);
}

// Two-sided, so that a thing which reaches down past the camera still shows its inside.
static void draw_makers(const PtTracks *tracks, PtFrame *frame, const PtSet *makers) {
    pt_pass(frame,
            &(PtPass){.name = "maker-depth", .depth = {.texture = tracks->internal->maker_depth}});
    PtScenePass pass = pt_depth_pass(camera_below(tracks));
    pass.is_two_sided = true;
    for (size_t i = 0; i < makers->count; i++) {
        pt_placed_draw(&makers->items[i], frame, &pass);
    }
}

static void merge(const PtTracks *tracks, PtFrame *frame) {
    PtMergeUniforms uniforms = {
        .shift = {(float)(tracks->internal->centre.x - tracks->internal->last_centre.x),
                  (float)(tracks->internal->centre.z - tracks->internal->last_centre.z)},
        .range_m = tracks->high_m - tracks->low_m,
        .capture_m = max(tracks->capture_m, 1e-4f),
        .refill = tracks->forgets ? 1 : tracks->internal->refill,
        .from_above = tracks->from_above};
    pt_pass(frame, &(PtPass){.name = "tracks", .color[0] = {.texture = pt_tracks_mask(tracks)}});
    pt_draw(frame,
            &(PtDraw){.shader = &pt_merge_shader,
                      .uniforms = PT_BYTES(uniforms),
                      .textures = {tracks->internal->ground_depth, tracks->internal->maker_depth,
                                   tracks->internal->masks[1 - tracks->internal->newest]}});
}

static PtTexel first_texel(const PtTracks *tracks, PtPlace centre) {
    return (PtTexel){(int64_t)floor(centre.x - tracks->internal->size / 2.0),
                     (int64_t)floor(centre.z - tracks->internal->size / 2.0)};
}

// The texels of the mask that a maker may have changed. An effect tells no bounds, so it gets all.
static PtRect reach_of(const PtTracks *tracks, const PtPlaced *maker) {
    if (!maker->model) {
        return (PtRect){0, 0, tracks->internal->size, tracks->internal->size};
    }
    vec2 middle = sub(xz(pt_transform_point(maker->transform, maker->model->centre)),
                      pt_tracks_window(tracks).corner);
    vec2 radius = vec2(maker->model->radius_m * pt_scale_of(maker->transform));
    float texels_per_m = (float)(1 / tracks->internal->texel_m);
    vec2 low = clamp(scale(sub(middle, radius), texels_per_m), 0, (float)tracks->internal->size);
    vec2 high = clamp(scale(add(middle, radius), texels_per_m), 0, (float)tracks->internal->size);
    return (PtRect){(int)low.x, (int)low.y, (int)ceilf(high.x) - (int)low.x,
                    (int)ceilf(high.y) - (int)low.y};
}

void pt_tracks_capture(PtTracks *tracks, PtFrame *frame, const PtSet *makers) {
    draw_makers(tracks, frame, makers);
    merge(tracks, frame);
    if (tracks->store && !tracks->forgets) {
        PtTexel corner = first_texel(tracks, tracks->internal->centre);
        pt_track_store_restore(tracks->store, frame, corner,
                               first_texel(tracks, tracks->internal->last_centre));
        for (size_t i = 0; i < makers->count; i++) {
            pt_track_store_touch(tracks->store, corner, reach_of(tracks, &makers->items[i]));
        }
        pt_track_store_save(tracks->store, frame, corner, pt_tracks_mask(tracks));
    }
}
