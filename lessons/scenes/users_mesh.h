// The mesh that the user has given a lesson, brought to a size that suits it.
#ifndef PT_SCENES_USERS_MESH_H
#define PT_SCENES_USERS_MESH_H

#include "lessons/lesson.h"

typedef struct PtUsersMesh {
    PtSurface *surface; // NULL after a failure. It stands on y = 0, around the y axis
    PtVec3 size_m;

    // Scaling a position by the first and adding the others takes it back to the file's own units.
    // The last is zero, or so large that the sum needs a double.
    float file_scale;
    PtVec3 file_offset, file_origin;
    PtUpAxis file_up; // that it was turned from, if the file did not say so itself
} PtUsersMesh;

// It is as large as it can be within that height, and within a circle of that width on the ground.
PtUsersMesh pt_users_mesh_load(PtRun *run, float height_m, float width_m);

// The same in two steps, for a loader of the caller's choice. The surface may be NULL.
PtMeshFile pt_users_mesh_file(const PtRun *run);
PtUsersMesh pt_users_mesh_fit(PtRun *run, PtSurface *surface, const PtMeshFile *file,
                              float height_m, float width_m);

#endif
