// Loose triangles for the shader `corners`.
#ifndef PT_CORNER_MESH_H
#define PT_CORNER_MESH_H

#include "common/frame/resources.h"
#include "shaders/pipeline/corners.h"

// Three PtCorners to each triangle, all zero until they are updated.
PtMesh *pt_corner_mesh(PtPool *pool, int triangle_count);

#endif
