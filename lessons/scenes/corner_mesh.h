// Loose triangles for the shader `corners`.
#ifndef PT_SCENES_CORNER_MESH_H
#define PT_SCENES_CORNER_MESH_H

#include "shaders/pipeline/corners.h"
#include <pixeltwin/pixeltwin.h>

// Three corners to each triangle, all zero until they are updated.
PtMesh *pt_corner_mesh(PtPool *pool, int triangle_count);

#endif
