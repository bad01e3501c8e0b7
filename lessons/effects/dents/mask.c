#include "lessons/effects/dents/mask.h"

#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "lessons/effects/dents/paintable_mesh.h"

// Drawing this many triangles in vain takes about as long as beginning another draw.
enum { SHORTEST_GAP = 256 };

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
    if (!mask->blows && pt_stamp_is_blow(stamp)) {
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

static void stamp_around_uv(const PtStamp *stamp, PtFrame *frame) {
    PtStampUniforms uniforms = pt_stamp_uniforms(stamp);
    pt_draw(frame, &(PtDraw){.shader = &pt_uv_stamp_shader,
                             .uniforms = PT_BYTES(uniforms.uv),
                             .textures = {stamp->brush},
                             .depth = {.test = PT_ALWAYS, .read_only = true},
                             .blend = stamp->blend});
}

// Strips of padding overlap, and a texel that took a stamp twice would be dented twice. So each
// stamp writes its number into the stencil, and stays off texels that already have it.
//
// Only the patches that it reaches are drawn. The rest would be blended with what changes nothing.
static void stamp_on_surface(const PtPatches *patches, const PtStamp *stamp, int number,
                             PtFrame *frame) {
    PtStampUniforms uniforms = pt_stamp_uniforms(stamp);
    bool is_blow = pt_stamp_is_blow(stamp);
    PtDraw draw = {.shader = is_blow ? &pt_blow_stamp_shader : &pt_surface_stamp_shader,
                   .uniforms = is_blow ? PT_BYTES(uniforms.blow) : PT_BYTES(uniforms.surface),
                   .textures = {stamp->brush},
                   .mesh = patches->mesh,
                   .depth = {.test = PT_ALWAYS, .read_only = true},
                   .stencil = {.test = PT_NOT_EQUAL,
                               .reference = (uint8_t)number,
                               .on_pass = PT_STENCIL_REPLACE},
                   .blend = stamp->blend};
    for (const PtPatch *patch = patches->items; patch < patches->items + patches->count; patch++) {
        if (patch->triangle_count == 0 || !pt_stamp_reaches_patch(stamp, &uniforms, patch)) {
            continue;
        }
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

// Blows have a target more than other stamps. And the stencil runs out of numbers after 255, so
// then too it takes a new pass.
void pt_mask_describe(PtMask *mask, PtFrame *frame) {
    int pass_count = 0;
    int number = 0;
    for (size_t i = 0; i < mask->count; i++) {
        const PtStamp *stamp = &mask->queue[i];
        bool is_blow = pt_stamp_is_blow(stamp);
        if (i == 0 || number == UINT8_MAX || is_blow != pt_stamp_is_blow(stamp - 1)) {
            char name[256];
            pass_count++;
            pt_snprintf(name, sizeof name, i > 0 ? "%s-%d" : "%s", mask->pass_name, pass_count);
            pt_pass(frame, &(PtPass){.name = name,
                                     .color = {{mask->texture, .load = PT_KEEP},
                                               {is_blow ? mask->blows : NULL, .load = PT_KEEP}},
                                     .depth = {.texture = mask->stencil}});
            number = 0;
        }
        if (stamp->method == PT_STAMP_UV) {
            stamp_around_uv(stamp, frame);
        } else {
            stamp_on_surface(mask->canvas->internal->patches, stamp, ++number, frame);
        }
    }
    mask->count = 0;
}
