// The materials of an OBJ that is being written, and their pictures.
#ifndef PT_FORMATS_MTL_EXPORT_H
#define PT_FORMATS_MTL_EXPORT_H

#include "common/base/file.h"
#include <pixeltwin/effects/mesh.h>

typedef struct PtMtlExport {
    const char *file_name; // for `mtllib`; NULL if no part has anything to put in it
    const char **names;    // for each part's `usemtl`
    PtOutput **outputs;    // written, but not committed
    size_t output_count, output_capacity;
} PtMtlExport;

// Writes NAME.mtl and NAME.map-1.png... for NAME.obj. They are discarded with the pool.
bool pt_mtl_export(PtPool *pool, const PtSurface *surface, const char *obj_path,
                   PtMtlExport *result);

// An MTL can scale and move UVs, but not turn them. Then the OBJ must have them turned already.
bool pt_mtl_bakes_uvs(const PtPart *part);

// A name as one line, without spaces at its ends. NULL if nothing is left, or when out of memory.
const char *pt_obj_name(PtPool *pool, const char *name);

#endif
