// Makes a surface ready to draw.
#include "common/base/pool.h"
#include "common/mesh/triangle.h"
#include <pixeltwin/core/base.h>
#include <pixeltwin/effects/scene.h>

PtMesh *pt_surface_mesh(PtPool *pool, const char *name, const PtSurface *surface) {
    return pt_mesh_create(
        pool, &(PtMeshDesc){.name = name,
                            .layout = PT_LAYOUT(PtSurfaceVertex, position, normal, uv, mask_uv),
                            .vertices = surface->vertices,
                            .vertex_count = surface->vertex_count,
                            .indices = surface->indices,
                            .triangle_count = surface->triangle_count});
}

// On average over the part, and never 0, as the shader takes its logarithm.
static float texels_per_m(const PtSurface *surface, const PtPart *part) {
    double area = 0;
    double uv_area = 0;
    for (int i = part->first_triangle; i < part->first_triangle + part->triangle_count; i++) {
        area += pt_face(surface, i).area;
        uv_area += pt_uv_area(surface, i);
    }
    double texels = uv_area * part->picture->width * part->picture->height;
    return max((float)sqrt(texels / area), 1);
}

static bool leaves_unit_square(const PtSurface *surface) {
    for (int i = 0; i < surface->vertex_count; i++) {
        vec2 uv = surface->vertices[i].uv;
        if (min(uv.x, uv.y) < 0 || max(uv.x, uv.y) > 1) {
            return true;
        }
    }
    return false;
}

static PtTexture *create_picture(PtPool *pool, const PtBitmap *picture, PtWrap wrap) {
    uint8_t white[] = {255, 255, 255, 255};
    PtBitmap bitmap = picture ? *picture : (PtBitmap){1, 1, white};
    return pt_texture_create(pool, &(PtTextureDesc){.name = "picture",
                                                    .width = bitmap.width,
                                                    .height = bitmap.height,
                                                    .filter = PT_TRILINEAR,
                                                    .wrap = picture ? wrap : PT_CLAMP,
                                                    .pixels = bitmap.rgba,
                                                    .gamma_encoded = true});
}

PtModel *pt_model_of_mesh(PtPool *pool, PtMesh *mesh, const PtSurface *surface, float gloss) {
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtModel *model = mesh ? PT_NEW(own, PtModel, 1) : NULL;
    PtModelPart *parts = model ? PT_NEW(own, PtModelPart, (size_t)surface->part_count) : NULL;
    if (!parts) {
        return pt_pool_give(own, NULL);
    }
    PtBounds bounds = pt_surface_bounds(surface);
    *model = (PtModel){.mesh = mesh,
                       .parts = parts,
                       .part_count = surface->part_count,
                       .centre = mix(bounds.low, bounds.high, 0.5f),
                       .radius_m = distance(bounds.low, bounds.high) / 2};
    PtWrap wrap = leaves_unit_square(surface) ? PT_REPEAT : PT_CLAMP;
    for (int i = 0; i < surface->part_count; i++) {
        const PtPart *part = &surface->parts[i];
        int first_user = 0;
        while (surface->parts[first_user].picture != part->picture) {
            first_user++;
        }
        parts[i] = (PtModelPart){
            .first_triangle = part->first_triangle,
            .triangle_count = part->triangle_count,
            .material = {part->base_color, gloss, part->picture ? texels_per_m(surface, part) : 1},
            .picture = first_user < i ? parts[first_user].picture
                                      : create_picture(own, part->picture, wrap)};
        if (!parts[i].picture) {
            return pt_pool_give(own, NULL);
        }
    }
    return pt_pool_give(own, model);
}

PtModel *pt_model_create(PtPool *pool, const char *name, const PtSurface *surface, float gloss) {
    PtPool *own = surface ? pt_pool_create(pool) : NULL;
    PtMesh *mesh = own ? pt_surface_mesh(own, name, surface) : NULL;
    return pt_pool_give(own, mesh ? pt_model_of_mesh(own, mesh, surface, gloss) : NULL);
}
