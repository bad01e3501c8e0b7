#include "common/mesh/surface.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

#include <stdlib.h>
#include <string.h>

// It is in no pool, as it must outlast both the pictures' pool and each surface's.
typedef struct PtPictureSet {
    PtPool *pool; // NULL once that has ended
    int surface_count;
} PtPictureSet;

static void forget_pool(void *object) {
    (*(PtPictureSet **)object)->pool = NULL;
}

static void release_pictures(void *surface) {
    PtPictureSet *set = ((PtSurface *)surface)->pictures;
    if (set && --set->surface_count == 0) {
        pt_pool_destroy(set->pool);
        free(set);
    }
}

PtSurface *pt_surface_take_pictures(PtSurface *surface, PtPool *pictures) {
    PtPictureSet *set = surface ? malloc(sizeof *set) : NULL;
    PtPictureSet **link = set ? pt_alloc_object(pictures, sizeof *link, forget_pool) : NULL;
    if (!link) {
        if (surface) {
            pt_fail(pictures, "out of memory");
        }
        free(set);
        pt_free(surface);
        return pt_pool_give(pictures, NULL);
    }
    *set = (PtPictureSet){pictures, .surface_count = 1};
    surface->pictures = *link = set;
    return surface;
}

void pt_surface_share_pictures(PtSurface *surface, const PtSurface *source) {
    surface->pictures = source->pictures;
    surface->object_names = source->object_names;
    surface->object_count = source->object_count;
    if (surface->pictures) {
        surface->pictures->surface_count++;
    }
}

PtSurface *pt_surface_create_parts(PtPool *pool, int vertex_count, int triangle_count,
                                   int part_count) {
    size_t size = sizeof(PtSurface) + (size_t)part_count * sizeof(PtPart) +
                  (size_t)vertex_count * sizeof(PtSurfaceVertex) +
                  (size_t)triangle_count * 3 * sizeof(uint32_t);
    PtSurface *surface = pt_alloc_object(pool, size, release_pictures);
    if (surface) {
        surface->parts = (PtPart *)(surface + 1);
        surface->vertices = (PtSurfaceVertex *)(surface->parts + part_count);
        surface->indices = (uint32_t *)(surface->vertices + vertex_count);
        surface->vertex_count = vertex_count;
        surface->triangle_count = triangle_count;
        surface->part_count = part_count;
    }
    return surface;
}

PtSurface *pt_surface_create(PtPool *pool, int vertex_count, int triangle_count) {
    PtSurface *surface = pt_surface_create_parts(pool, vertex_count, triangle_count, 1);
    if (surface) {
        surface->parts[0] =
            (PtPart){.triangle_count = triangle_count, .has_uvs = true, .base_color = vec3(1)};
    }
    return surface;
}

PtSurface *pt_surface_copy(PtPool *pool, const PtSurface *surface) {
    PtSurface *copy = pt_surface_create_parts(pool, surface->vertex_count, surface->triangle_count,
                                              surface->part_count);
    if (copy) {
        pt_surface_share_pictures(copy, surface);
        memcpy(copy->vertices, surface->vertices, copy->vertex_count * sizeof *copy->vertices);
        memcpy(copy->indices, surface->indices, copy->triangle_count * sizeof *copy->indices * 3);
        memcpy(copy->parts, surface->parts, copy->part_count * sizeof *copy->parts);
    }
    return copy;
}

PtBounds pt_surface_bounds(const PtSurface *surface) {
    PtBounds bounds = {vec3(INFINITY), vec3(-INFINITY)};
    for (int i = 0; i < surface->vertex_count; i++) {
        bounds.low = min(bounds.low, surface->vertices[i].position);
        bounds.high = max(bounds.high, surface->vertices[i].position);
    }
    return bounds;
}

const PtPart *pt_surface_part_of(const PtSurface *surface, int triangle) {
    const PtPart *part = surface->parts;
    while (triangle >= part->first_triangle + part->triangle_count) {
        part++;
    }
    return part;
}

PtVec2 pt_picture_uv(const PtPart *part, PtVec2 uv) {
    return part->has_uv_transform ? vec2(dot(part->to_u, vec3(uv, 1)), dot(part->to_v, vec3(uv, 1)))
                                  : uv;
}

PtSurfaceVertex pt_surface_at(const PtSurface *surface, int triangle, PtVec3 weights) {
    const float weight[3] = {weights.x, weights.y, weights.z};
    PtSurfaceVertex point = {0};
    for (int corner = 0; corner < 3; corner++) {
        const PtSurfaceVertex *vertex = &surface->vertices[surface->indices[triangle * 3 + corner]];
        point.position = add(point.position, scale(vertex->position, weight[corner]));
        point.normal = add(point.normal, scale(vertex->normal, weight[corner]));
        point.uv = add(point.uv, scale(vertex->uv, weight[corner]));
        point.mask_uv = add(point.mask_uv, scale(vertex->mask_uv, weight[corner]));
        point.color = add(point.color, scale(vertex->color, weight[corner]));
        point.object = vertex->object;
    }
    // Opposite normals can cancel, and then any of them is as good as another.
    point.normal = length(point.normal) > 1e-6f
                       ? normalize(point.normal)
                       : surface->vertices[surface->indices[triangle * 3]].normal;
    return point;
}

void pt_surface_transform(PtSurface *surface, PtMat4 transform) {
    // Normals take the inverse transpose, whose columns are these cross products over the
    // determinant. The axes are brought to about unit size first, or a tiny scale would underflow.
    float size = max(length(xyz(transform.x)), length(xyz(transform.y)));
    vec3 x = scale(xyz(transform.x), 1 / size);
    vec3 y = scale(xyz(transform.y), 1 / size);
    vec3 z = scale(xyz(transform.z), 1 / size);
    bool mirrors = dot(x, cross(y, z)) < 0;
    mat4 for_normals = {vec4(cross(y, z), 0), vec4(cross(z, x), 0), vec4(cross(x, y), 0), vec4(0)};

    for (int i = 0; i < surface->vertex_count; i++) {
        PtSurfaceVertex *vertex = &surface->vertices[i];
        vertex->position = pt_transform_point(transform, vertex->position);
        vec3 normal = pt_transform_direction(for_normals, vertex->normal);
        if (length(normal) > 0) {
            vertex->normal = scale(normalize(normal), mirrors ? -1 : 1);
        }
    }
    for (int i = 0; mirrors && i < surface->triangle_count; i++) {
        uint32_t second = surface->indices[i * 3 + 1];
        surface->indices[i * 3 + 1] = surface->indices[i * 3 + 2];
        surface->indices[i * 3 + 2] = second;
    }
}
