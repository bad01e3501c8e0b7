// Vertices moved by the CPU: what <pixeltwin/effects/crash.h> keeps private.
#ifndef PT_CRASH_CRUMPLE_H
#define PT_CRASH_CRUMPLE_H

#include <pixeltwin/effects/crash.h>

typedef struct PtCrumpleInternal {
    char *vertices;
    PtVec3 *rest;
    uint32_t *sources; // for each vertex, its number in the mesh that was given
} PtCrumpleInternal;

// The number, in the mesh that was given, of the vertex that is now nearest to a point, or -1 if
// the last dent touched none.
int pt_crumple_nearest(const PtCrumple *crumple, PtVec3 point);

#endif
