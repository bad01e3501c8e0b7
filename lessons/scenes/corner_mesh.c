#include "lessons/scenes/corner_mesh.h"

PtMesh *pt_corner_mesh(PtPool *pool, int triangle_count) {
    int count = 3 * triangle_count;
    PtPaintedCorner *corners = PT_NEW(pool, PtPaintedCorner, (size_t)count);
    uint32_t *indices = PT_NEW(pool, uint32_t, (size_t)count);
    PtMesh *mesh = NULL;
    if (corners && indices) {
        for (int i = 0; i < count; i++) {
            indices[i] = (uint32_t)i;
        }
        mesh = pt_mesh_create(pool,
                              &(PtMeshDesc){.name = "triangles",
                                            .layout = PT_LAYOUT(PtPaintedCorner, position, paint),
                                            .vertices = corners,
                                            .vertex_count = count,
                                            .indices = indices,
                                            .triangle_count = triangle_count});
    }
    pt_free(indices);
    pt_free(corners);
    return mesh;
}
