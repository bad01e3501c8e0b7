// Mesh files: what <pixeltwin/effects/mesh.h> keeps private.
#ifndef PT_MESH_FILE_H
#define PT_MESH_FILE_H

#include <pixeltwin/effects/mesh.h>

typedef enum PtUpAxis {
    // clang-format off
    PT_UP_AS_STATED, // by the file, or else y
    PT_UP_X, PT_UP_Y, PT_UP_Z, PT_UP_MINUS_X, PT_UP_MINUS_Y, PT_UP_MINUS_Z,
    PT_UP_AXIS_COUNT,
    // clang-format on
} PtUpAxis;

// From "x" to "-z".
const char *pt_up_axis_name(PtUpAxis up);

// PT_UP_AS_STATED if the text names none.
PtUpAxis pt_up_axis_of(const char *text);

// The rotation that takes that axis to y.
PtMat4 pt_up_axis_rotation(PtUpAxis up);

typedef struct PtMeshFile {
    const char *path;
    PtUpAxis up;          // a file that states another is refused
    bool may_move_origin; // to the middle of a mesh that lies far from the file's

    // The load fills these in.
    PtVec3 origin; // what positions are measured from
    const char *note;
    bool states_up;
} PtMeshFile;

// What pt_surface_load(), pt_puppet_load_morphs() and pt_puppet_load_skeleton() do.
PtSurface *pt_mesh_file_surface(PtPool *pool, PtMeshFile *file);
PtPuppet *pt_mesh_file_morphs(PtPool *pool, PtMeshFile *file);
PtPuppet *pt_mesh_file_skeleton(PtPool *pool, PtMeshFile *file);

#endif
