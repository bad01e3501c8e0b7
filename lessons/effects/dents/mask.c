#include "lessons/effects/dents/mask.h"

#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "common/mesh/triangle.h"
#include "lessons/effects/dents/paintable_mesh.h"
#include "shaders/dents/surface_stamp.h"
#include "shaders/dents/uv_stamp.h"
#include <pixeltwin/core/base.h>

struct PtMask {
    PtPool *pool;
    const PtCanvas *canvas;
    const char *pass_name;
    PtFormat format;
    PtTexture *texture, *stencil;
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

size_t pt_mask_bytes(const PtMask *mask) {
    return (mask->texture ? pt_texture_bytes(mask->texture) : 0) +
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
    vec3 out = stamp->point.push;
    vec3 level = normalize(cross(fabsf(out.y) < 0.95f ? vec3(0, 1, 0) : vec3(0, 0, -1), out));
    vec3 right = pt_transform_direction(pt_rotation(out, stamp->turn_rad), level);
    return (PtMat4){vec4(scale(right, stamp->radius), 0),
                    vec4(scale(cross(out, right), stamp->radius), 0),
                    vec4(scale(out, stamp->radius), 0), vec4(stamp->point.position, 1)};
}

static void stamp_around_uv(const PtStamp *stamp, PtFrame *frame) {
    PtMat4 brush = brush_to_canvas(stamp);
    PtUvGradients per_unit = stamp->point.gradients;
    PtUvStampUniforms uniforms = {
        .outside = stamp->outside,
        .inside = stamp->inside,
        .centre = stamp->point.mask_uv,
        .right = {dot(per_unit.u, xyz(brush.x)), dot(per_unit.v, xyz(brush.x))},
        .up = {dot(per_unit.u, xyz(brush.y)), dot(per_unit.v, xyz(brush.y))}};
    pt_draw(frame, &(PtDraw){.shader = &pt_uv_stamp_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {stamp->brush},
                             .depth = {.test = PT_ALWAYS, .read_only = true},
                             .blend = stamp->blend});
}

// The texels of all triangles that come near the brush. It only saves work: the rest would be
// blended with `outside`, which changes nothing.
static PtRect texels_in_reach(const PtCanvas *canvas, const PtStamp *stamp) {
    const PtSurface *surface = canvas->internal->padded;
    vec2 low = vec2(1);
    vec2 high = vec2(0);
    for (int corner = 0; corner < 3 * surface->triangle_count; corner += 3) {
        const PtSurfaceVertex *a = pt_corner(surface, corner);
        const PtSurfaceVertex *b = pt_corner(surface, corner + 1);
        const PtSurfaceVertex *c = pt_corner(surface, corner + 2);
        vec3 nearest =
            max(min(stamp->point.position, max(a->position, max(b->position, c->position))),
                min(a->position, min(b->position, c->position)));
        if (distance(nearest, stamp->point.position) < sqrtf(3) * stamp->radius) {
            low = min(min(low, a->mask_uv), min(b->mask_uv, c->mask_uv));
            high = max(max(high, a->mask_uv), max(b->mask_uv, c->mask_uv));
        }
    }
    float size = (float)canvas->atlas.resolution;
    low = scale(clamp(low, 0, 1), size);
    high = max(scale(clamp(high, 0, 1), size), low);
    return (PtRect){(int)low.x, (int)low.y, (int)(high.x - low.x) + 2, (int)(high.y - low.y) + 2};
}

// Strips of padding overlap, and a texel that took a stamp twice would be dented twice. So each
// stamp writes its number into the stencil, and stays off texels that already have it.
static void stamp_on_surface(const PtMask *mask, const PtStamp *stamp, size_t number,
                             PtFrame *frame) {
    PtSurfaceStampUniforms uniforms = {.to_brush = pt_inverse(brush_to_canvas(stamp)),
                                       .outside = stamp->outside,
                                       .inside = stamp->inside,
                                       .facing_ramp = stamp->goes_through ? vec2(-0.75f, 0.75f)
                                                                          : vec2(-0.6f, -0.1f),
                                       .behind = stamp->goes_through ? -1 : 0};
    pt_draw(frame, &(PtDraw){.shader = &pt_surface_stamp_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {stamp->brush},
                             .mesh = mask->canvas->internal->padded_mesh,
                             .scissor = texels_in_reach(mask->canvas, stamp),
                             .depth = {.test = PT_ALWAYS, .read_only = true},
                             .stencil = {.test = PT_NOT_EQUAL,
                                         .reference = (uint8_t)(number + 1),
                                         .on_pass = PT_STENCIL_REPLACE},
                             .blend = stamp->blend});
}

static void describe_from(const PtMask *mask, size_t first, PtFrame *frame) {
    for (size_t i = 0; first + i < mask->count; i++) {
        // The stencil runs out of numbers after 255, and needs a new pass to clear it.
        if (i % 255 == 0) {
            char name[256];
            pt_snprintf(name, sizeof name, i ? "%s-%zu" : "%s", mask->pass_name, i / 255 + 1);
            pt_pass(frame, &(PtPass){.name = name,
                                     .color[0] = {mask->texture, .load = PT_KEEP},
                                     .depth = {.texture = mask->stencil}});
        }
        const PtStamp *stamp = &mask->queue[first + i];
        if (stamp->method == PT_STAMP_UV) {
            stamp_around_uv(stamp, frame);
        } else {
            stamp_on_surface(mask, stamp, i % 255, frame);
        }
    }
}

void pt_mask_describe(PtMask *mask, PtFrame *frame) {
    describe_from(mask, 0, frame);
    mask->count = 0;
}

void pt_mask_describe_newest(const PtMask *mask, PtFrame *frame) {
    describe_from(mask, mask->count ? mask->count - 1 : 0, frame);
}
