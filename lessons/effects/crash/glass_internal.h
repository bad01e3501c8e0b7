// What the files of the glass share.
#ifndef PT_CRASH_GLASS_INTERNAL_H
#define PT_CRASH_GLASS_INTERNAL_H

#include <pixeltwin/effects/crash.h>

// A mesh of its `vertices`.
PtMesh *pt_glass_mesh(PtGlass *glass, int vertex_count, const uint32_t *indices,
                      int triangle_count);

#endif
