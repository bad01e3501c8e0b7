// What the files of the glass share.
#ifndef PT_GLASS_INSIDE_H
#define PT_GLASS_INSIDE_H

#include "lessons/effects/crash/glass.h"

// A mesh of its `vertices`.
PtMesh *pt_glass_mesh(PtGlass *glass, int vertex_count, const uint32_t *indices,
                      int triangle_count);

#endif
