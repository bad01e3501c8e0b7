#include "lessons/effects/dents/paintable_mesh.h"

#include "common/base/pool.h"
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/subdivide.h"
#include "common/mesh/triangle.h"
#include "common/mesh/weld.h"
#include "lessons/engine/render/model.h"
#include "lessons/props/textures/wear.h"

#include <string.h>

enum { MOST_ADDED_TRIANGLES = 150000, SMOOTHING_STEPS = 4 };

typedef struct {
    vec3 position, normal;
    vec2 uv, mask_uv;
    vec3 push;
    vec2 push_uv;
    vec3 gradient_u, gradient_v;
    vec4 vertex_color; // last, as most meshes leave it out
} Vertex;

static bool unwrap(PtPool *pool, PtPool *scratch, const PtCanvasDesc *desc, PtCanvas *canvas) {
    PtSurface *closed = pt_surface_copy(scratch, desc->surface);
    int resolution = desc->mask_resolution ? desc->mask_resolution : 512;
    return closed && pt_surface_close_gaps(scratch, closed) &&
           pt_surface_atlas(pool, closed, resolution, &canvas->atlas);
}

static float mask_uv_per_unit(const PtSurface *surface) {
    return (float)sqrt(pt_total_mask_area(surface) / pt_total_area(surface));
}

// Vertices at one position get one direction and read the mask at one place. With their own
// normals they would tear hard edges open, and with their own UVs, seams.
static bool find_pushes(PtPool *pool, PtPool *scratch, PtCanvas *canvas) {
    const PtSurface *fine = canvas->fine;
    PtCanvasInternal *internal = canvas->internal;
    uint32_t *weld = pt_surface_weld(scratch, fine);
    internal->pushes = weld ? pt_surface_shared_normals(pool, fine, weld, SMOOTHING_STEPS) : NULL;
    internal->push_uvs = internal->pushes ? PT_NEW(pool, vec2, (size_t)fine->vertex_count) : NULL;
    for (int i = 0; internal->push_uvs && i < fine->vertex_count; i++) {
        internal->push_uvs[i] = fine->vertices[weld[i]].mask_uv;
    }
    internal->gradients = pt_surface_mask_gradients(pool, fine);
    return internal->push_uvs && internal->gradients;
}

static PtMesh *create_mesh(PtPool *pool, PtPool *scratch, const PtCanvas *canvas) {
    const PtSurface *fine = canvas->fine;
    const PtCanvasInternal *internal = canvas->internal;
    bool has_colors;
    const PtSurfaceVertex *drawn = pt_drawn_vertices(scratch, fine, &has_colors);
    PtLayout layout = PT_LAYOUT(Vertex, position, normal, uv, mask_uv, push, push_uv, gradient_u,
                                gradient_v, vertex_color);
    layout.count -= !has_colors;
    layout.size -= has_colors ? 0 : (int)sizeof(vec4);
    char *vertices =
        drawn ? pt_alloc(scratch, (size_t)fine->vertex_count, (size_t)layout.size) : NULL;
    for (int i = 0; vertices && i < fine->vertex_count; i++) {
        Vertex vertex = {drawn[i].position,        drawn[i].normal,          drawn[i].uv,
                         drawn[i].mask_uv,         internal->pushes[i],      internal->push_uvs[i],
                         internal->gradients[i].u, internal->gradients[i].v, drawn[i].color};
        memcpy(vertices + (size_t)i * (size_t)layout.size, &vertex, (size_t)layout.size);
    }
    return !vertices ? NULL
                     : pt_mesh_create(pool, &(PtMeshDesc){"canvas", layout, vertices,
                                                          fine->vertex_count, fine->indices,
                                                          .triangle_count = fine->triangle_count});
}

static bool subdivide(PtPool *pool, PtPool *scratch, const PtCanvasDesc *desc, PtCanvas *canvas) {
    PtBounds bounds = pt_surface_bounds(desc->surface);
    float edge =
        desc->longest_edge > 0 ? desc->longest_edge : distance(bounds.low, bounds.high) / 40;
    canvas->internal->piece_counts = PT_NEW(pool, int, (size_t)desc->surface->triangle_count);
    canvas->fine = pt_surface_subdivide_counting(
        pool, canvas->atlas.surface, edge, MOST_ADDED_TRIANGLES, canvas->internal->piece_counts);
    PtMesh *mesh = canvas->fine && find_pushes(pool, scratch, canvas)
                       ? create_mesh(pool, scratch, canvas)
                       : NULL;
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
    internal->patches = pt_patches_create(own, canvas);
    internal->bvh = pt_bvh_create(own, canvas->fine);
    return pt_pool_give(own, pt_error(own) ? NULL : canvas);
}

PtCanvasPoint pt_canvas_at(const PtCanvas *canvas, int triangle, PtVec3 weights) {
    PtSurfaceVertex vertex = pt_surface_at(canvas->fine, triangle, weights);
    PtCanvasPoint point = {.position = vertex.position,
                           .uv = vertex.uv,
                           .mask_uv = vertex.mask_uv,
                           .face = pt_face(canvas->fine, triangle).normal};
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
