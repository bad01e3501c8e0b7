// MTL files, in which an OBJ keeps its materials.
#ifndef PT_FORMATS_MTL_H
#define PT_FORMATS_MTL_H

#include "common/mesh/formats/words.h"

// It starts as zeros.
typedef struct PtMtlLibrary {
    PtFileMaterial **materials;
    size_t count, capacity;
} PtMtlLibrary;

// Adds the materials of the files that `mtllib` names. One that cannot be read gets a note.
bool pt_mtl_read(PtFileScene *scene, PtMtlLibrary *library, const char *names);

// One that is not there gets a note, and is added as plain grey. So is NULL, but without the note.
const PtFileMaterial *pt_mtl_find(PtFileScene *scene, PtMtlLibrary *library, const char *name,
                                  bool has_vertex_colors);

#endif
