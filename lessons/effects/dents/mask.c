#include "lessons/effects/dents/mask.h"

#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/triangle.h"
#include "lessons/effects/dents/paintable_mesh.h"
#include "shaders/dents/blow_stamp.h"
#include "shaders/dents/surface_stamp.h"
#include "shaders/dents/uv_stamp.h"
#include <pixeltwin/core/base.h>

static const float BEND_RADIUS = 1.6f; // in the brush's radii

// Drawing this many triangles in vain takes about as long as beginning another draw.
enum { SHORTEST_GAP = 64 };

struct PtMask {
    PtPool *pool;
    const PtCanvas *canvas;
    const char *pass_name;
    PtFormat format;
    PtTexture *texture, *blows, *stencil;
    PtStamp *queue;
    size_t count, capacity;
};

PtMask *pt_mask_create(PtPool *pool, const PtCanvas *canvas, const char *pass_name,
                       PtFormat format) {
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    char *name = pass_name ? pt_format(own, "%s", pass_name) : NULL;
    PtMask *mask = name ? PT_NEW(own, PtMask, 1) : NULL;
    if (mask) {
        *mask = (PtMask){.pool = own, .canvas = canvas, .pass_name = name, .format = format};
    }
    return pt_pool_give(own, mask);
}

PtTexture *pt_mask_texture(const PtMask *mask) {
    return mask->texture;
}

PtTexture *pt_mask_blows(const PtMask *mask) {
    return mask->blows;
}

static bool is_blow(const PtStamp *stamp) {
    return length(stamp->blow.way) > 0;
}

size_t pt_mask_bytes(const PtMask *mask) {
    return (mask->texture ? pt_texture_bytes(mask->texture) : 0) +
           (mask->blows ? pt_texture_bytes(mask->blows) : 0) +
           (mask->stencil ? pt_texture_bytes(mask->stencil) : 0);
}

bool pt_mask_stamp(PtMask *mask, const PtStamp *stamp) {
    if (!stamp->brush || !(stamp->radius > 0)) {
        return pt_fail(mask->pool, "a stamp needs a brush, and a radius above 0");
    }
    int size = mask->canvas->atlas.resolution;
    if (!mask->texture) {
        mask->texture = pt_texture_create(
            mask->pool,
            &(PtTextureDesc){"mask", size, size, .format = mask->format, .persistent = true});
    }
    if (!mask->blows && is_blow(stamp)) {
        mask->blows = pt_texture_create(
            mask->pool,
            &(PtTextureDesc){"blows", size, size, .format = PT_RGBA32F, .persistent = true});
    }
    if (!mask->stencil && stamp->method == PT_STAMP_SURFACE) {
        mask->stencil = pt_texture_create(
            mask->pool, &(PtTextureDesc){"stencil", size, size, .format = PT_DEPTH32F_STENCIL8});
    }
    PtStamp *queue =
        pt_grow(mask->pool, mask->queue, &mask->capacity, mask->count + 1, sizeof *queue);
    if (queue) {
        mask->queue = queue;
        queue[mask->count++] = *stamp;
    }
    return !pt_error(mask->pool);
}

// From the brush's space to the canvas's. Unturned, the brush is upright on the surface.
static PtMat4 brush_to_canvas(const PtStamp *stamp) {
    vec3 out = is_blow(stamp) ? stamp->blow.way : stamp->point.push;
    vec3 level = normalize(cross(fabsf(out.y) < 0.95f ? vec3(0, 1, 0) : vec3(0, 0, -1), out));
    vec3 right = pt_transform_direction(pt_rotation(out, stamp->turn_rad), level);
    return (PtMat4){vec4(scale(right, stamp->radius), 0),
                    vec4(scale(cross(out, right), stamp->radius), 0),
                    vec4(scale(out, stamp->radius), 0), vec4(stamp->point.position, 1)};
}

// The spline that reads a mask reaches two texels from a box of UVs, at the most.
static void touch_tiles(const PtMask *mask, vec2 low, vec2 high, bool *is_touched) {
    float margin = 2.0f / (float)mask->canvas->atlas.resolution;
    for (int y = pt_tile_at(low.y - margin); is_touched && y <= pt_tile_at(high.y + margin); y++) {
        for (int x = pt_tile_at(low.x - margin); x <= pt_tile_at(high.x + margin); x++) {
            is_touched[y * PT_TILES_A_SIDE + x] = true;
        }
    }
}

static vec2 magnitudes_of(vec2 v) {
    return vec2(fabsf(v.x), fabsf(v.y));
}

static void stamp_around_uv(const PtMask *mask, const PtStamp *stamp, PtFrame *frame,
                            bool *is_touched) {
    PtMat4 brush = brush_to_canvas(stamp);
    PtUvGradients per_unit = stamp->point.gradients;
    PtUvStampUniforms uniforms = {
        .outside = stamp->outside,
        .inside = stamp->inside,
        .centre = stamp->point.mask_uv,
        .right = {dot(per_unit.u, xyz(brush.x)), dot(per_unit.v, xyz(brush.x))},
        .up = {dot(per_unit.u, xyz(brush.y)), dot(per_unit.v, xyz(brush.y))}};
    vec2 reach = add(magnitudes_of(uniforms.right), magnitudes_of(uniforms.up));
    touch_tiles(mask, sub(uniforms.centre, reach), add(uniforms.centre, reach), is_touched);
    pt_draw(frame, &(PtDraw){.shader = &pt_uv_stamp_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {stamp->brush},
                             .depth = {.test = PT_ALWAYS, .read_only = true},
                             .blend = stamp->blend});
}

// Whether a ball, in the brush's space, comes near the brush's square or a bend's disc.
static bool is_in_reach(const PtStamp *stamp, vec3 centre, float radius) {
    return fabsf(centre.z) - radius < (is_blow(stamp) ? stamp->blow.fade.y : 1) &&
           (stamp->blow.bend > 0
                ? length(xy(centre)) - radius < BEND_RADIUS
                : length(max(sub(magnitudes_of(xy(centre)), vec2(1)), vec2(0))) < radius);
}

// Draws the patches that the stamp reaches. The rest would be blended with what changes nothing.
static void draw_patches(const PtMask *mask, const PtStamp *stamp, PtMat4 to_brush, PtDraw draw,
                         PtFrame *frame, bool *is_touched) {
    const PtCanvasInternal *canvas = mask->canvas->internal;
    // Where padding is drawn, so must be the triangles that it overlaps.
    float margin =
        PT_ATLAS_PADDING / (canvas->mask_uv_per_unit * (float)mask->canvas->atlas.resolution);
    const PtPatch *end = canvas->patches->items + canvas->patches->count;
    for (const PtPatch *patch = canvas->patches->items; patch < end; patch++) {
        if (!is_in_reach(stamp, xyz(mul(to_brush, vec4(patch->centre, 1))),
                         (patch->radius + margin) / stamp->radius)) {
            continue;
        }
        touch_tiles(mask, patch->low_uv, patch->high_uv, is_touched);
        if (draw.triangle_count > 0 &&
            patch->first_triangle >= draw.first_triangle + draw.triangle_count + SHORTEST_GAP) {
            pt_draw(frame, &draw);
            draw.triangle_count = 0;
        }
        draw.first_triangle = draw.triangle_count > 0 ? draw.first_triangle : patch->first_triangle;
        draw.triangle_count = patch->first_triangle + patch->triangle_count - draw.first_triangle;
    }
    if (draw.triangle_count > 0) {
        pt_draw(frame, &draw);
    }
}

// Strips of padding overlap, and a texel that took a stamp twice would be dented twice. So each
// stamp writes its number into the stencil, and stays off texels that already have it.
static void stamp_on_surface(const PtMask *mask, const PtStamp *stamp, int number, PtFrame *frame,
                             bool *is_touched) {
    PtMat4 to_brush = pt_inverse(brush_to_canvas(stamp));
    PtSurfaceStampUniforms mark = {.to_brush = to_brush,
                                   .outside = stamp->outside,
                                   .inside = stamp->inside,
                                   .facing_ramp = stamp->goes_through ? vec2(-0.75f, 0.75f)
                                                                      : vec2(-0.6f, -0.1f),
                                   .behind = stamp->goes_through ? -1 : 0};
    PtBlowStampUniforms blow = {to_brush,         stamp->blow.way,  stamp->inside.x,
                                stamp->blow.fade, stamp->blow.bend, BEND_RADIUS};
    PtDraw draw = {.shader = is_blow(stamp) ? &pt_blow_stamp_shader : &pt_surface_stamp_shader,
                   .uniforms = is_blow(stamp) ? PT_BYTES(blow) : PT_BYTES(mark),
                   .textures = {stamp->brush},
                   .mesh = mask->canvas->internal->patches->mesh,
                   .depth = {.test = PT_ALWAYS, .read_only = true},
                   .stencil = {.test = PT_NOT_EQUAL,
                               .reference = (uint8_t)number,
                               .on_pass = PT_STENCIL_REPLACE},
                   .blend = stamp->blend};
    draw_patches(mask, stamp, to_brush, draw, frame, is_touched);
}

// Blows have a target more than other stamps. And the stencil runs out of numbers after 255, so
// then too it takes a new pass.
static void describe_from(const PtMask *mask, size_t first, PtFrame *frame, bool *is_touched) {
    int pass_count = 0;
    int number = 0;
    for (size_t i = first; i < mask->count; i++) {
        const PtStamp *stamp = &mask->queue[i];
        if (i == first || number == UINT8_MAX || is_blow(stamp) != is_blow(stamp - 1)) {
            char name[256];
            pass_count++;
            pt_snprintf(name, sizeof name, i > first ? "%s-%d" : "%s", mask->pass_name, pass_count);
            pt_pass(frame,
                    &(PtPass){.name = name,
                              .color = {{mask->texture, .load = PT_KEEP},
                                        {is_blow(stamp) ? mask->blows : NULL, .load = PT_KEEP}},
                              .depth = {.texture = mask->stencil}});
            number = 0;
        }
        if (stamp->method == PT_STAMP_UV) {
            stamp_around_uv(mask, stamp, frame, is_touched);
        } else {
            stamp_on_surface(mask, stamp, ++number, frame, is_touched);
        }
    }
}

void pt_mask_describe(PtMask *mask, PtFrame *frame) {
    describe_from(mask, 0, frame, NULL);
    mask->count = 0;
}

void pt_mask_describe_newest(const PtMask *mask, PtFrame *frame, bool *is_touched) {
    describe_from(mask, mask->count ? mask->count - 1 : 0, frame, is_touched);
}
