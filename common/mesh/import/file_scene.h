// What a mesh file holds, whatever its format. A format's reader fills this in, and knows nothing
// of surfaces. The rest of this folder makes a surface of it, and knows nothing of formats.
#ifndef PT_IMPORT_FILE_SCENE_H
#define PT_IMPORT_FILE_SCENE_H

#include "common/maths/affine.h"
#include "common/mesh/surface.h"
#include <pixeltwin/core/frame.h>

enum {
    PT_MAX_POINTS = 3 * PT_MAX_TRIANGLES,
    PT_MAX_NODE_DEPTH = 1000,
    PT_MAX_CONCAVE_CORNERS = 10000, // of one polygon
    PT_NO_NODE = -1,
};

typedef struct PtFileNode {
    int parent;     // or PT_NO_NODE
    PtAffine local; // to its parent's space, when nothing is animated
} PtFileNode;

typedef struct PtFileJoint {
    int node;
    PtAffine inverse_bind; // from the points' space to the node's
} PtFileJoint;

typedef struct PtFileWeight {
    int joint;
    float weight;
    uint32_t next; // the same point's next weight, counted from 1; or 0
} PtFileWeight;

typedef struct PtFileMorph {
    const char *name;            // may be NULL
    double weight;               // that it has by default
    PtVec3 *positions, *normals; // offsets for each point; either may be NULL
} PtFileMorph;

// Points, as one node places them, with the bones and the morph targets that move them.
typedef struct PtFileGeometry {
    int node;        // or PT_NO_NODE
    PtAffine offset; // from the points' space to the node's
    PtPoint *points;
    size_t point_count;

    const PtFileJoint *joints;
    int joint_count;
    uint32_t *first_weights; // for each point, counted from 1; NULL if there is no skin
    PtFileWeight *weights;
    size_t weight_count, weight_capacity;

    PtFileMorph *morphs;
    int morph_count;
} PtFileGeometry;

typedef struct PtFileMaterial {
    PtPart look; // but for its triangles and its picture
    PtPictureSource picture;
    PtPictureSource alpha_picture; // where a format keeps the alpha apart
    PtMaterialExtras extras;
} PtFileMaterial;

// A corner of a polygon. What the file does not give is zero.
typedef struct PtFileCorner {
    uint32_t point;
    PtVec3 normal;
    PtVec2 uv;    // with v up
    PtVec4 color; // linear
} PtFileCorner;

// A run of triangles.
typedef struct PtFileMesh {
    PtObjectName name;
    const PtFileGeometry *geometry;
    const PtFileMaterial *material;
    bool has_uvs, has_colors;
    bool is_flat; // if it has no normals, it is not to be smoothed
    int first_triangle, triangle_count;
} PtFileMesh;

typedef struct PtFileAnimation {
    double duration_s;
    const void *curves; // the reader's own; NULL if there is no animation
    PtAffine (*local_at)(const void *curves, int node, double time_s);
    const char *left_out; // what else it does, which bones cannot; or NULL
} PtFileAnimation;

typedef struct PtFileScene {
    PtPool *pool; // holds all of this
    const char *path;
    const char *bytes; // the file's, after any byte-order mark, and followed by a zero
    size_t size;
    const char *note; // the first trouble that did not stop the load
    bool wants_animation;

    bool states_up;
    PtAffine to_y_up; // if it does

    PtFileNode *nodes;
    int node_count;
    PtFileAnimation animation;

    PtFileMesh *meshes;
    size_t mesh_count, mesh_capacity;
    PtFileCorner *corners; // three to a triangle
    size_t corner_capacity;
    int triangle_count;
    size_t point_count;
} PtFileScene;

// ---- The readers

bool pt_read_gltf(PtFileScene *scene); // or GLB
bool pt_read_fbx(PtFileScene *scene);
bool pt_read_obj(PtFileScene *scene);
bool pt_read_ply(PtFileScene *scene);
bool pt_read_stl(PtFileScene *scene);

// ---- file_scene.c, for the readers

// Fails with "PATH is broken (...)".
bool pt_scene_broken(const PtFileScene *scene, const char *format, ...) PT_PRINTF(2);

// Keeps "PATH ..." as the note, unless there is one.
void pt_scene_note(PtFileScene *scene, const char *format, ...) PT_PRINTF(2);

// Turns the pool's error into the note "PATH is shown without WHAT: ...". False if it must stay.
bool pt_scene_do_without(PtFileScene *scene, const char *what);

// With its points at zero, and no node.
PtFileGeometry *pt_scene_add_geometry(PtFileScene *scene, size_t point_count);

// The point and the joint must exist.
bool pt_scene_add_weight(PtFileScene *scene, PtFileGeometry *geometry, size_t point, int joint,
                         double weight);

// The polygons that follow belong to this mesh.
bool pt_scene_begin_mesh(PtFileScene *scene, PtFileMesh mesh);

// Checks that so many more triangles are within the limit.
bool pt_scene_has_room(const PtFileScene *scene, double triangle_count);

// Opaque and white.
PtFileMaterial *pt_scene_add_material(PtFileScene *scene, const char *name);

// What most formats' colours are stored as.
PtVec3 pt_linear_from_srgb(PtVec3 color);

// ---- polygons.c

// Adds `count` - 2 triangles, if that is any. It checks the corners' points, and uses the corners
// up.
bool pt_scene_add_polygon(PtFileScene *scene, PtFileCorner *corners, size_t count);

// ---- paths.c

// The path of a file that the mesh's file mentions. Where there is none, the place to put it.
const char *pt_scene_find_file(const PtFileScene *scene, const char *name);

// What follows a name's last slash or backslash.
const char *pt_last_piece(const char *name);

#endif
