#include "lessons/props/modelling/join.h"

#include <string.h>

PtSurface *pt_join(PtPool *pool, PtSurface *const *pieces, int count) {
    int vertex_count = 0;
    int triangle_count = 0;
    for (int i = 0; i < count; i++) {
        if (!pieces[i]) {
            return NULL;
        }
        vertex_count += pieces[i]->vertex_count;
        triangle_count += pieces[i]->triangle_count;
    }
    PtSurface *whole = pt_surface_create(pool, vertex_count, triangle_count);
    if (!whole) {
        return NULL;
    }
    uint32_t *index = whole->indices;
    uint32_t first_vertex = 0;
    for (int i = 0; i < count; i++) {
        const PtSurface *piece = pieces[i];
        memcpy(whole->vertices + first_vertex, piece->vertices,
               piece->vertex_count * sizeof *piece->vertices);
        for (int corner = 0; corner < 3 * piece->triangle_count; corner++) {
            *index++ = first_vertex + piece->indices[corner];
        }
        first_vertex += (uint32_t)piece->vertex_count;
    }
    return whole;
}
