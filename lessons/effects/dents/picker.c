// Picking. <pixeltwin/effects/dents.h> declares what is here.
#include <pixeltwin/effects/dents.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "shaders/dents/pick.h"
#include <pixeltwin/effects/scene.h>

typedef struct PtPickerInternal {
    PtTexture *depth;
    PtMesh *mesh;
} PtPickerInternal;

PtPicker *pt_picker_create(PtPool *pool, const PtSurface *surface) {
    PtPool *own = pt_pool_create(pool);
    PtPickerInternal *internal = own ? PT_NEW(own, PtPickerInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtPicker *picker = PT_NEW(own, PtPicker, 1);
    if (!picker) {
        return pt_pool_give(own, NULL);
    }
    PtBounds bounds = pt_surface_bounds(surface);
    float diagonal = distance(bounds.low, bounds.high);
    *internal = (PtPickerInternal){
        .depth = pt_texture_create(own, &(PtTextureDesc){"depth", 1, 1, .format = PT_DEPTH32F}),
        .mesh = pt_surface_mesh(own, "picked", surface)};
    *picker = (PtPicker){
        .result = pt_texture_create(
            own,
            &(PtTextureDesc){"uv", 1, 1, .format = PT_RGBA32F}), // Small, so that snapping to
                                                                 // subpixels hardly moves anything.
        .pixel_size = diagonal / 4000,
        .surface = surface,
        .centre = mix(bounds.low, bounds.high, 0.5f),
        .radius = 0.51f * diagonal,
        .internal = internal};
    return pt_pool_give(own, picker->result && internal->depth && internal->mesh ? picker : NULL);
}

void pt_picker_describe(const PtPicker *picker, PtFrame *frame, PtRay ray) {
    // The near and far planes close in on the surface, to make the most of the depth buffer.
    float skipped = max(dot(sub(picker->centre, ray.origin), ray.direction) - picker->radius, 0);
    float half = picker->pixel_size / 2;
    PtPickUniforms uniforms = {
        .along_ray =
            pt_compose(pt_orthographic(half, half, 0, 2 * picker->radius),
                       pt_look_at(vec3(0), ray.direction, pt_perpendicular(ray.direction))),
        .origin = add(ray.origin, scale(ray.direction, skipped))};

    pt_pass(frame, &(PtPass){.name = "pick",
                             .color[0] = {.texture = picker->result},
                             .depth = {.texture = picker->internal->depth}});
    for (int i = 0; i < picker->surface->part_count; i++) {
        const PtPart *part = &picker->surface->parts[i];
        uniforms.has_uvs = part->has_uvs;
        pt_draw(frame, &(PtDraw){.shader = &pt_pick_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .mesh = picker->internal->mesh,
                                 .first_triangle = part->first_triangle,
                                 .triangle_count = part->triangle_count});
    }
}
