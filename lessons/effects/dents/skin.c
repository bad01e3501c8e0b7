#include <pixeltwin/effects/dents.h>

#include "common/mesh/triangle.h"
#include "lessons/effects/dents/deformable.h"
#include "lessons/effects/dents/paintable_mesh.h"

#include <string.h>

static void add_share(PtInfluence *sum, const PtInfluence *corner, float share) {
    pt_influence_add(sum, (int)corner->bones.x, corner->weights.x * share);
    pt_influence_add(sum, (int)corner->bones.y, corner->weights.y * share);
    pt_influence_add(sum, (int)corner->bones.z, corner->weights.z * share);
    pt_influence_add(sum, (int)corner->bones.w, corner->weights.w * share);
}

PtInfluence *pt_skin_refine(PtPool *pool, const PtCanvas *canvas, const PtSurface *surface,
                            const PtInfluence *influences) {
    const PtSurface *fine = canvas->fine;
    PtInfluence *refined = PT_NEW(pool, PtInfluence, (size_t)fine->vertex_count);
    for (int parent = 0, corner = 0; refined && parent < surface->triangle_count; parent++) {
        const uint32_t *from = &surface->indices[3 * parent];
        for (int end = corner + 3 * canvas->internal->piece_counts[parent]; corner < end;
             corner++) {
            vec3 shares =
                pt_shares_in(canvas->atlas.surface, parent, pt_corner(fine, corner)->position);
            PtInfluence sum = {0};
            add_share(&sum, &influences[from[0]], shares.x);
            add_share(&sum, &influences[from[1]], shares.y);
            add_share(&sum, &influences[from[2]], shares.z);
            pt_influence_normalize(&sum);
            refined[fine->indices[corner]] = sum;
        }
    }
    return refined;
}

PtMesh *pt_skin_mesh(PtPool *pool, const PtCanvas *canvas, const PtInfluence *influences) {
    PtMeshDesc desc = *pt_mesh_desc(canvas->internal->model->mesh);
    size_t plain_size = (size_t)desc.layout.size;
    size_t size = plain_size + sizeof(PtInfluence);
    char *vertices = influences ? pt_alloc(pool, (size_t)desc.vertex_count, size) : NULL;
    if (!vertices) {
        return NULL;
    }
    for (size_t i = 0; i < (size_t)desc.vertex_count; i++) {
        memcpy(vertices + i * size, (const char *)desc.vertices + i * plain_size, plain_size);
        memcpy(vertices + i * size + plain_size, &influences[i], sizeof *influences);
    }
    PtField fields[PT_MAX_ATTRIBUTES];
    desc.layout =
        pt_layout_joined(desc.layout, (PtLayout)PT_LAYOUT(PtInfluence, bones, weights), fields);
    desc.vertices = vertices;
    PtMesh *mesh = pt_mesh_create(pool, &desc);
    pt_free(vertices);
    return mesh;
}

void pt_skin(PtDeformable *object, PtMesh *mesh, const PtBones *bones) {
    object->internal->mesh = mesh;
    object->internal->bones = bones->texture;
}
