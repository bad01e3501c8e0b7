// Light rigs: what <pixeltwin/effects/projection.h> keeps private.
#ifndef PT_PROJECTION_LIGHT_RIG_H
#define PT_PROJECTION_LIGHT_RIG_H

#include <pixeltwin/effects/projection.h>

typedef struct PtRigInternal {
    PtRigKind kinds[PT_RIG_MAX_KINDS];
    int kind_count;
    PtModel *truss, *rod, *lens;
    PtSurface *truss_surface;
} PtRigInternal;

#endif
