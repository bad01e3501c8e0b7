// Glass: what <pixeltwin/effects/crash.h> keeps private.
#ifndef PT_CRASH_GLASS_H
#define PT_CRASH_GLASS_H

#include "common/maths/random.h"
#include <pixeltwin/effects/crash.h>

typedef struct PtGlassVertex {
    PtVec3 position, normal, tangent;
    PtVec2 uv;
    PtVec2 piece; // its bone, and the metres from here to the edge of its shard
} PtGlassVertex;

typedef struct PtGlassInternal {
    PtPool *pool;
    const PtCracks *cracks;
    const char *pass_name;
    float texels_per_m;
    PtRandom random;
    struct PtCrackUniforms *queue;
    size_t queued, queue_capacity;
    PtGlassVertex *vertices;
    PtVec3 *rest;  // of the whole pane's vertices
    PtVec3 middle; // of the pane, in its own space
    PtMesh *mesh;
    PtBones *bones;
    float age_s; // since it shattered
} PtGlassInternal;

#endif
