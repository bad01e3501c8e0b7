// The stages of pt_surface_load().
#ifndef PT_IMPORT_H
#define PT_IMPORT_H

#include <pixeltwin/effects/mesh.h>

#include <assimp/scene.h>

// A mesh, as placed by one node.
typedef struct PtImportInstance {
    const struct aiMesh *mesh;
    const struct aiNode *node;
    PtMat4 transform;
    int triangle_count;
} PtImportInstance;

// Where in the file a vertex of the surface came from.
typedef struct PtImportSource {
    uint32_t instance, vertex;
} PtImportSource;

typedef struct PtImport {
    PtPool *pool;   // the caller's, for the note and the pool of pictures
    PtPool *result; // for the surface and what goes with it; by default `pool`
    PtPool *pictures;
    PtPool *scratch; // for all else, the scene included
    const char *path;
    const struct aiScene *scene;
    const char *missing_file;         // the first that assimp asked for in vain
    const char *note;                 // the first trouble that did not stop the load
    bool has_byte_uvs, has_short_uvs; // somewhere in a glTF

    PtImportInstance *instances;
    size_t instance_count, instance_capacity;
    int triangle_count;

    bool may_move_origin; // to the middle of a mesh that lies far from the file's
    PtVec3 origin;        // what positions are measured from

    bool keeps_sources;   // then vertices from different ones are never shared
    bool stands_on_bones; // a skinned mesh is placed by its skeleton, and not by its node
    PtImportSource *sources;
} PtImport;

// The whole load, given `pool` and `path`. It leaves the scene open until pt_import_finish(), which
// sets `*note` and returns `ok`.
PtSurface *pt_import_surface(PtImport *import);
bool pt_import_finish(PtImport *import, bool ok, const char **note);

PtMat4 pt_import_matrix(struct aiMatrix4x4 m);

// Where a mesh's first bone holds it, or `node_transform` if it has none.
PtMat4 pt_import_bind_pose(const PtImport *import, const struct aiMesh *mesh,
                           const struct aiNode *node, PtMat4 node_transform);

typedef struct PtFileContents {
    const char *bytes; // followed by a zero
    size_t size;
} PtFileContents;

static inline PtVec3 pt_from_assimp(struct aiVector3D v) {
    return (PtVec3){v.x, v.y, v.z};
}

bool pt_is_gltf(const char *path); // or GLB

// A whole number of 1 to 4 bytes.
uint32_t pt_read_unsigned(const char *bytes, size_t size, bool big_endian);

// Has assimp read the file, and sets `scene`. Its indices are in range.
bool pt_import_scene(PtImport *import);

// The middle of the instances, if floats are too coarse there for their size. Otherwise zero.
PtVec3 pt_import_far_origin(const PtImport *import);

// Catches the files that assimp would misread in silence, or hang on.
bool pt_import_check_complete(PtPool *pool, const char *path, const char *bytes, size_t size);

// Checks an OBJ's vertices and faces, and replaces its text with the form that assimp reads best.
// Its positions are then measured from `origin`.
bool pt_import_tidy_obj(PtImport *import, PtFileContents *contents);

// Checks a glTF's or a GLB's JSON, and sets `has_byte_uvs` and `has_short_uvs`.
bool pt_import_inspect_gltf(PtImport *import, PtFileContents contents);

// Turns a glTF mesh's UVs into floats, if the file has them as integers.
void pt_import_unpack_uvs(const PtImport *import, struct aiMesh *mesh);

// Three indices for each triangle. A face of n corners makes n - 2; points and lines make none.
unsigned *pt_import_triangles(PtPool *pool, const struct aiMesh *mesh, int triangle_count);

// The path of a file that the mesh's file mentions. Where there is none, the place to put it.
const char *pt_import_find_file(PtImport *import, const char *name);

// Fills in `base_color` and `picture` for the parts, whose materials' numbers are given.
bool pt_import_materials(PtImport *import, PtPart *parts, const unsigned *materials, int count);

// Gives a normal to each vertex whose own is zero. No two corners may share a vertex.
bool pt_make_missing_normals(PtPool *pool, PtSurface *surface);

#endif
