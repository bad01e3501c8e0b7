// Carries what the caller has for each vertex of a surface over to its canvas's finer one.
#include "common/mesh/triangle.h"
#include "lessons/effects/dents/paintable_mesh.h"

#include <string.h>

typedef struct {
    vec3 push;
    vec2 push_uv, mask_uv;
    vec3 gradient_u, gradient_v;
} Added;

// Each corner's share of a point in a triangle is the area across from it.
PtVec3 pt_shares_in(const PtSurface *surface, int triangle, PtVec3 point) {
    vec3 to[3];
    for (int k = 0; k < 3; k++) {
        to[k] = sub(pt_corner(surface, 3 * triangle + k)->position, point);
    }
    vec3 areas =
        vec3(length(cross(to[1], to[2])), length(cross(to[2], to[0])), length(cross(to[0], to[1])));
    float sum = dot(areas, vec3(1));
    return sum > 0 ? divide(areas, vec3(sum)) : vec3(1.0f / 3);
}

static bool check_mesh(PtPool *pool, const PtCanvas *canvas, const PtMeshDesc *own,
                       const PtLayout *added) {
    const PtField *position = pt_layout_find(&own->layout, "position");
    bool are_floats = true;
    for (int i = 0; i < own->layout.count; i++) {
        are_floats &= own->formats[i].type == PT_FLOAT32;
    }
    if (!position || position->type != PT_FIELD_VEC3 || !are_floats ||
        own->layout.count + added->count > PT_MAX_ATTRIBUTES) {
        return pt_fail(
            pool,
            "a mesh to dent needs a vec3 `position`, and at most %d attributes, all of floats",
            PT_MAX_ATTRIBUTES - added->count);
    }
    for (int i = 0; i < added->count; i++) {
        if (pt_layout_find(&own->layout, added->fields[i].name)) {
            return pt_fail(pool, "a mesh to dent cannot have an attribute `%s` of its own",
                           added->fields[i].name);
        }
    }
    return own->triangle_count == canvas->atlas.surface->triangle_count ||
           pt_fail(pool, "a mesh to dent has %d triangles, but its canvas was made from %d",
                   own->triangle_count, canvas->atlas.surface->triangle_count);
}

static void blend(const PtMeshDesc *own, int triangle, vec3 shares, char *vertex) {
    const char *corners[3];
    for (int k = 0; k < 3; k++) {
        corners[k] = (const char *)own->vertices +
                     (size_t)own->indices[3 * triangle + k] * (size_t)own->layout.size;
    }
    for (const PtField *field = own->layout.fields; field < own->layout.fields + own->layout.count;
         field++) {
        for (int at = field->offset; at < field->offset + field->size; at += (int)sizeof(float)) {
            float values[3];
            for (int k = 0; k < 3; k++) {
                memcpy(&values[k], corners[k] + at, sizeof(float));
            }
            float rise = shares.y * (values[1] - values[0]) + shares.z * (values[2] - values[0]);
            float value = shares.y == 1 ? values[1] : shares.z == 1 ? values[2] : values[0] + rise;
            memcpy(vertex + at, &value, sizeof value);
        }
    }
}

// The positions are the canvas's, which agree to the bit on both sides of a seam.
static void fill_vertices(const PtCanvas *canvas, const PtMeshDesc *own, char *vertices) {
    const PtCanvasInternal *internal = canvas->internal;
    size_t size = (size_t)own->layout.size + sizeof(Added);
    int position = pt_layout_find(&own->layout, "position")->offset;
    for (int parent = 0, corner = 0; parent < own->triangle_count; parent++) {
        int pieces = internal->piece_counts[parent];
        for (int end = corner + 3 * pieces; corner < end; corner++) {
            uint32_t index = canvas->fine->indices[corner];
            const PtSurfaceVertex *fine = &canvas->fine->vertices[index];
            vec3 shares = pieces == 1 ? vec3(corner % 3 == 0, corner % 3 == 1, corner % 3 == 2)
                                      : pt_shares_in(canvas->atlas.surface, parent, fine->position);
            Added added = {internal->pushes[index], internal->push_uvs[index], fine->mask_uv,
                           internal->gradients[index].u, internal->gradients[index].v};
            blend(own, parent, shares, vertices + index * size);
            memcpy(vertices + index * size + position, &fine->position, sizeof fine->position);
            memcpy(vertices + index * size + own->layout.size, &added, sizeof added);
        }
    }
}

PtLayout pt_layout_joined(PtLayout first, PtLayout second, PtField fields[PT_MAX_ATTRIBUTES]) {
    memcpy(fields, first.fields, (size_t)first.count * sizeof *fields);
    for (int i = 0; i < second.count; i++) {
        fields[first.count + i] = second.fields[i];
        fields[first.count + i].offset += first.size;
    }
    return (PtLayout){fields, first.count + second.count, first.size + second.size};
}

PtMesh *pt_canvas_mesh(PtPool *pool, const PtCanvas *canvas, const PtMesh *mesh) {
    const PtLayout added = PT_LAYOUT(Added, push, push_uv, mask_uv, gradient_u, gradient_v);
    if (!canvas || !mesh || !check_mesh(pool, canvas, pt_mesh_desc(mesh), &added)) {
        pt_fail(pool, "there is no canvas, or no mesh to dent");
        return NULL;
    }
    const PtMeshDesc *own = pt_mesh_desc(mesh);
    const PtSurface *fine = canvas->fine;
    PtField fields[PT_MAX_ATTRIBUTES];
    PtLayout layout = pt_layout_joined(own->layout, added, fields);
    char *vertices = pt_alloc(pool, (size_t)fine->vertex_count, (size_t)layout.size);
    if (!vertices) {
        return NULL;
    }
    fill_vertices(canvas, own, vertices);
    PtMesh *result =
        pt_mesh_create(pool, &(PtMeshDesc){own->name, layout, vertices, fine->vertex_count,
                                           fine->indices, .triangle_count = fine->triangle_count});
    pt_free(vertices);
    return result;
}
