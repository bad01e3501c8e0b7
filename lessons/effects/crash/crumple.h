// A mesh whose vertices the CPU moves. They are sorted into small sections, so that a dent visits
// and uploads only those that it comes near.
#ifndef PT_CRUMPLE_H
#define PT_CRUMPLE_H

#include "common/frame/resources.h"
#include "common/mesh/surface.h"
#include "lessons/effects/crash/dent.h"

#define PT_ALL_GROUPS 0xFFFFFFFFu

typedef struct PtSection {
    int first_vertex, vertex_count;
    int group;
    PtBounds bounds;
    bool is_touched; // by the last dent
} PtSection;

typedef struct PtCrumple {
    float limit_m; // the farthest that it gives along one way; change it at any time

    PtMesh *mesh; // to draw: the same triangles in the same order
    PtSection *sections;
    int section_count;
    int visited; // how many vertices the last dent looked at, and uploaded

    char *vertices;
    PtVec3 *rest;
    uint32_t *sources; // for each vertex, its number in the mesh that was given
} PtCrumple;

// The mesh's vertices begin with a position and a normal. `groups` has a number below 32 for each,
// or is NULL. A section is a cube of side `section_m`, or everything if that is 0.
PtCrumple *pt_crumple_create(PtPool *pool, const PtMesh *mesh, const uint8_t *groups,
                             float section_m);

// Dents those groups that have a bit in `groups`. First it makes the dent shallower, if it would go
// past the limit or fold the mesh over.
void pt_crumple_dent(PtCrumple *crumple, PtDent *dent, uint32_t groups);

// The present shape, with positions and normals. pt_free() frees it.
PtSurface *pt_crumple_surface(PtPool *pool, const PtCrumple *crumple);

// The number, in the mesh that was given, of the vertex that is now nearest to a point, or -1 if
// the last dent touched none.
int pt_crumple_nearest(const PtCrumple *crumple, PtVec3 point);

#endif
