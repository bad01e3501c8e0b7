// From a file's scene to a surface: the stages of pt_surface_load().
#ifndef PT_IMPORT_H
#define PT_IMPORT_H

#include "common/mesh/import/file_scene.h"
#include "common/mesh/mesh_file.h"

// Where in the file a vertex of the surface came from.
typedef struct PtImportSource {
    uint32_t mesh, point;
} PtImportSource;

// Works out each node's transform to the world once, when it is first asked for.
typedef struct PtPoser {
    const PtFileScene *scene;
    PtAffine root;
    bool is_animated;
    double time_s;
    PtAffine *worlds;
    bool *is_known;
} PtPoser;

typedef struct PtImport {
    PtPool *pool;   // the caller's
    PtPool *result; // for the surface and what goes with it; by default `pool`
    PtMeshFile *file;
    bool keeps_sources;   // then vertices from different ones are never shared
    bool keeps_bind_pose; // a skinned mesh is placed whole, for its bones to bend later

    PtPool *pictures; // for all that the surface's copies share
    PtFileScene scene;
    PtPoser poser;
    PtImportSource *sources;
} PtImport;

// ---- mesh_file.c

// The whole load, given the first five members. The scene stays open until pt_import_finish(),
// which sets the file's note and returns `ok`.
PtSurface *pt_import_surface(PtImport *import);
bool pt_import_finish(PtImport *import, bool ok);

// ---- placing.c

// Begins with the nodes at rest, in a world where y is up.
bool pt_poser_start(PtPoser *poser, const PtFileScene *scene, PtUpAxis up);
void pt_poser_seek(PtPoser *poser, double time_s);
PtAffine pt_poser_world(PtPoser *poser, int node);

// From a geometry's points to the world, were they carried by that joint alone. For joint -1 they
// are carried by the geometry's own node.
PtAffine pt_poser_joint(PtPoser *poser, const PtFileGeometry *geometry, int joint);

// From one point to the world, where the surface has it.
PtAffine pt_import_placement(PtImport *import, const PtFileGeometry *geometry, uint32_t point);

// Fills in a vertex for each corner, and the sources if there are any. It sets the file's origin.
bool pt_import_place(PtImport *import, PtSurface *corners);

// ---- materials.c

// Fills in the parts, and the objects' names.
bool pt_import_parts(PtImport *import, PtSurface *corners);

// ---- crease_normals.c

// Gives a normal to each vertex whose own is zero. No two corners may share a vertex.
bool pt_make_missing_normals(PtPool *pool, PtSurface *surface);

#endif
