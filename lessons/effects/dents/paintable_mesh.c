#include "lessons/effects/dents/paintable_mesh.h"

#include "common/base/pool.h"
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/subdivide.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"
#include "lessons/props/textures/wear.h"

enum { MOST_ADDED_TRIANGLES = 150000, SMOOTHING_STEPS = 4 };

typedef struct {
    vec3 position, normal;
    vec2 uv, mask_uv;
    vec3 push;
    vec2 push_uv;
    vec3 gradient_u, gradient_v;
} Vertex;

static bool unwrap(PtPool *pool, PtPool *scratch, const PtCanvasDesc *desc, PtCanvas *canvas) {
    PtSurface *closed = pt_surface_copy(scratch, desc->surface);
    int resolution = desc->mask_resolution ? desc->mask_resolution : 512;
    if (!closed || !pt_surface_close_gaps(scratch, closed) ||
        !pt_surface_atlas(pool, closed, resolution, &canvas->atlas)) {
        return false;
    }
    PtSurface *smooth = pt_surface_copy(scratch, canvas->atlas.surface);
    uint32_t *weld = smooth ? pt_surface_weld(scratch, smooth) : NULL;
    vec3 *normals = weld ? pt_surface_shared_normals(scratch, smooth, weld, 0) : NULL;
    if (!normals) {
        return false;
    }
    for (int i = 0; i < smooth->vertex_count; i++) {
        smooth->vertices[i].normal = normals[i];
    }
    canvas->internal->padded = pt_surface_with_padding(pool, smooth, canvas->atlas.resolution);
    canvas->internal->padded_mesh = canvas->internal->padded
                                        ? pt_surface_mesh(pool, "islands", canvas->internal->padded)
                                        : NULL;
    return canvas->internal->padded_mesh != NULL;
}

static float mask_uv_per_unit(const PtSurface *surface) {
    return (float)sqrt(pt_total_mask_area(surface) / pt_total_area(surface));
}

// Vertices at one position get one direction and read the mask at one place. With their own
// normals they would tear hard edges open, and with their own UVs, seams.
static PtMesh *create_mesh(PtPool *pool, PtPool *scratch, PtCanvas *canvas) {
    const PtSurface *fine = canvas->fine;
    uint32_t *weld = pt_surface_weld(scratch, fine);
    canvas->internal->pushes =
        weld ? pt_surface_shared_normals(pool, fine, weld, SMOOTHING_STEPS) : NULL;
    canvas->internal->gradients = pt_surface_mask_gradients(pool, fine);
    Vertex *vertices = PT_NEW(scratch, Vertex, (size_t)fine->vertex_count);
    if (!canvas->internal->pushes || !canvas->internal->gradients || !vertices) {
        return NULL;
    }
    for (int i = 0; i < fine->vertex_count; i++) {
        const PtSurfaceVertex *own = &fine->vertices[i];
        vertices[i] = (Vertex){.position = own->position,
                               .normal = own->normal,
                               .uv = own->uv,
                               .mask_uv = own->mask_uv,
                               .push = canvas->internal->pushes[i],
                               .push_uv = fine->vertices[weld[i]].mask_uv,
                               .gradient_u = canvas->internal->gradients[i].u,
                               .gradient_v = canvas->internal->gradients[i].v};
    }
    return pt_mesh_create(pool,
                          &(PtMeshDesc){.name = "canvas",
                                        .layout = PT_LAYOUT(Vertex, position, normal, uv, mask_uv,
                                                            push, push_uv, gradient_u, gradient_v),
                                        .vertices = vertices,
                                        .vertex_count = fine->vertex_count,
                                        .indices = fine->indices,
                                        .triangle_count = fine->triangle_count});
}

static bool subdivide(PtPool *pool, PtPool *scratch, const PtCanvasDesc *desc, PtCanvas *canvas) {
    PtBounds bounds = pt_surface_bounds(desc->surface);
    float edge =
        desc->longest_edge > 0 ? desc->longest_edge : distance(bounds.low, bounds.high) / 40;
    canvas->internal->piece_counts = PT_NEW(pool, int, (size_t)desc->surface->triangle_count);
    canvas->fine = pt_surface_subdivide_counting(
        pool, canvas->atlas.surface, edge, MOST_ADDED_TRIANGLES, canvas->internal->piece_counts);
    PtMesh *mesh = canvas->fine ? create_mesh(pool, scratch, canvas) : NULL;
    canvas->internal->model = mesh ? pt_model_of_mesh(pool, mesh, canvas->fine, desc->gloss) : NULL;
    if (canvas->internal->model && desc->closed) {
        canvas->internal->model->cull = PT_CULL_BACK;
    }
    return canvas->internal->model != NULL;
}

static PtTexture *create_blank(PtPool *pool, PtFormat format) {
    static const float zeros[4 * 4 * 4];
    return pt_texture_create(pool, &(PtTextureDesc){"blank", .width = 4, .height = 4,
                                                    .format = format, .pixels = zeros});
}

PtCanvas *pt_canvas_create(PtPool *pool, const PtCanvasDesc *desc) {
    if (!desc->surface || !(pt_total_area(desc->surface) > 0)) {
        pt_fail(pool, "there is no surface to dent: none of its triangles has an area");
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtCanvasInternal *internal = own ? PT_NEW(own, PtCanvasInternal, 1) : NULL;
    PtCanvas *canvas = internal ? PT_NEW(own, PtCanvas, 1) : NULL;
    if (!canvas) {
        return pt_pool_give(own, NULL);
    }
    canvas->internal = internal;
    PtPool *scratch = pt_pool_create(own);
    bool ok =
        scratch && unwrap(own, scratch, desc, canvas) && subdivide(own, scratch, desc, canvas);
    pt_pool_destroy(scratch);
    if (!ok) {
        return pt_pool_give(own, NULL);
    }
    internal->mask_uv_per_unit = mask_uv_per_unit(canvas->atlas.surface);
    internal->blank_mask = create_blank(own, PT_R32F);
    internal->blank_coat = create_blank(own, PT_RGBA32F);
    internal->wear = pt_wear_pattern(own);
    return pt_pool_give(own, internal->blank_mask && internal->blank_coat && internal->wear ? canvas
                                                                                            : NULL);
}

PtCanvasPoint pt_canvas_at(const PtCanvas *canvas, int triangle, PtVec3 weights) {
    PtSurfaceVertex vertex = pt_surface_at(canvas->fine, triangle, weights);
    PtCanvasPoint point = {.position = vertex.position, .uv = vertex.uv, .mask_uv = vertex.mask_uv};
    const float shares[3] = {weights.x, weights.y, weights.z};
    for (int k = 0; k < 3; k++) {
        uint32_t index = canvas->fine->indices[3 * triangle + k];
        point.push = add(point.push, scale(canvas->internal->pushes[index], shares[k]));
        point.gradients.u =
            add(point.gradients.u, scale(canvas->internal->gradients[index].u, shares[k]));
        point.gradients.v =
            add(point.gradients.v, scale(canvas->internal->gradients[index].v, shares[k]));
    }
    point.push = pt_unit_or(point.push, vertex.normal);
    return point;
}
