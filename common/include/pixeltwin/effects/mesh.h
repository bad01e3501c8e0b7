// Meshes to put effects on: loaded, generated or rigged.
#ifndef PIXELTWIN_EFFECTS_MESH_H
#define PIXELTWIN_EFFECTS_MESH_H

#include <pixeltwin/core/base.h>

// ==== Surfaces
//
// A triangle mesh as geometry to work on: loaded or generated, then subdivided, unwrapped and
// traced. (What a draw takes is a PtMesh, whose vertices may be of any type.)

enum { PT_MAX_TRIANGLES = 10000000 };

typedef struct PtSurfaceVertex {
    PtVec3 position;
    PtVec3 normal;  // of unit length
    PtVec2 uv;      // for the artwork, with v up; zero in a part that has none
    PtVec2 mask_uv; // for masks, where every point needs a texel of its own
    PtVec4 color;   // linear, with alpha; it counts only in a part that `has_colors`
    int object;     // its place in the surface's `object_names`, if there are any
} PtSurfaceVertex;

// What a picture shows outside 0..1.
typedef enum PtPictureWrap { PT_PICTURE_REPEAT, PT_PICTURE_CLAMP, PT_PICTURE_MIRROR } PtPictureWrap;

// A part's alpha is its picture's, times its vertices', times 1 - `transparency`.
typedef enum PtAlphaMode {
    PT_ALPHA_OPAQUE,
    PT_ALPHA_MASK,  // there is a hole where it is below the cutoff
    PT_ALPHA_BLEND, // it covers that share of the pixels, which is screen-door transparency
} PtAlphaMode;

// A run of triangles with one material. Parts are in order, and cover every triangle once.
typedef struct PtPart {
    int first_triangle, triangle_count;
    bool has_uvs;
    PtVec3 base_color;       // linear; it multiplies the picture
    const PtBitmap *picture; // gamma-encoded, or NULL; several parts may point to one

    bool has_colors;   // its vertices' colours multiply it too
    bool is_one_sided; // its back faces are not drawn
    PtAlphaMode alpha_mode;
    float alpha_cutoff, transparency;

    PtPictureWrap wrap_u, wrap_v;
    bool is_pixelated;     // the picture is magnified without filtering
    bool has_uv_transform; // it is then read at the dot products of (u, v, 1) with these two
    PtVec3 to_u, to_v;

    const char *material_name; // may be NULL
    const struct PtMaterialExtras
        *extras; // the rest of the file's material, which is only exported
} PtPart;

// What a file calls a piece of a mesh. Either may be NULL, and only an OBJ has groups.
typedef struct PtObjectName {
    const char *object, *group;
} PtObjectName;

// Front faces wind counter-clockwise. A surface made from another shares its pictures, which
// pt_free() frees with the last surface that has them.
typedef struct PtSurface {
    PtSurfaceVertex *vertices;
    uint32_t *indices; // three to a triangle
    PtPart *parts;
    int vertex_count, triangle_count, part_count;
    struct PtPictureSet *pictures;    // NULL if they are the caller's to free
    const PtObjectName *object_names; // they last as the pictures do
    int object_count;
} PtSurface;

typedef struct PtBounds {
    PtVec3 low, high;
} PtBounds;

// Zeroed vertices and indices, and one white part with UVs. One allocation: see pt_free().
PtSurface *pt_surface_create(PtPool *pool, int vertex_count, int triangle_count);

// The same with room for several parts, which the caller fills in.
PtSurface *pt_surface_create_parts(PtPool *pool, int vertex_count, int triangle_count,
                                   int part_count);

PtSurface *pt_surface_copy(PtPool *pool, const PtSurface *surface);
PtBounds pt_surface_bounds(const PtSurface *surface);
const PtPart *pt_surface_part_of(const PtSurface *surface, int triangle);

// The blend of a triangle's three vertices by `weights`, which add up to 1.
PtSurfaceVertex pt_surface_at(const PtSurface *surface, int triangle, PtVec3 weights);

// Moves positions and normals. A transform that mirrors also reverses the winding, so that the
// outside stays the front.
void pt_surface_transform(PtSurface *surface, PtMat4 transform);

// ==== Rays

typedef struct PtRay {
    PtVec3 origin;
    PtVec3 direction; // of unit length
} PtRay;

// ==== Mesh files

// Reads OBJ, glTF, GLB, FBX, PLY or STL, in the file's own units, as it stands when nothing is
// animated: with its nodes, bones and default morph weights applied, and with y up if the file
// states an axis. Base-colour pictures are decoded. An OBJ's UVs are as its `vt` lines have them.
// Normals are made where the file has none. mask_uv is left zero.
//
// A material or picture that cannot be read does not stop the load: `*note` is then one line that
// says so, and NULL otherwise. `note` may be NULL.
PtSurface *pt_surface_load(PtPool *pool, const char *path, const char **note);

// Writes positions, normals, names and, for the parts that have them, UVs and colours. Vertices at
// one position share a `v` line, so a closed surface is closed in the file too. The materials of
// NAME.obj go beside it, in NAME.mtl, and their pictures in NAME.map-1.png and so on.
bool pt_surface_save_obj(PtPool *pool, const PtSurface *surface, const char *path);

// The same pair for a mesh that may lie far from its origin, as on a map, where floats would lose
// its detail. The surface is measured from `origin`, which is zero unless the mesh is that far.
PtSurface *pt_surface_load_near(PtPool *pool, const char *path, PtVec3 *origin, const char **note);
bool pt_surface_save_obj_at(PtPool *pool, const PtSurface *surface, PtVec3 origin,
                            const char *path);

// ==== Convex hulls

enum { PT_HULL_POINTS = 128 };

// The hull of the vertices that reach farthest in PT_HULL_POINTS directions, so it may cut a little
// off between them. It is padded by a thousandth of the surface's size, which gives even a flat one
// some thickness. Only its positions are filled in.
PtSurface *pt_surface_hull(PtPool *pool, const PtSurface *surface);

// ==== Rigged meshes
//
// A rigged mesh, or puppet, is a surface with morph targets, or a skeleton and an animation.

enum {
    PT_MAX_MORPH_TARGETS = 64,
    PT_MAX_BONES = 1024,
    PT_POSES_PER_SECOND = 60,
    PT_MAX_POSES = 1200
};

// What a morph target adds to one vertex, at a weight of 1.
typedef struct PtMorphOffset {
    PtVec3 position, normal;
} PtMorphOffset;

// The bones that carry a vertex, as whole numbers, and their weights, which add up to 1.
typedef struct PtInfluence {
    PtVec4 bones, weights;
} PtInfluence;

typedef struct PtPuppet {
    PtSurface *surface;

    int target_count;
    PtMorphOffset *offsets; // the first target's for every vertex, then the second's...

    int bone_count, pose_count; // a file with no animation has one pose
    PtInfluence *influences;    // for each vertex
    PtMat4 *poses; // each pose's bones: from the surface as it is, to where they put it
} PtPuppet;

// Both read a file as pt_surface_load() does, and refuse one that lacks what they are after.

// Targets of one name are one target, even in different meshes. The surface has their default
// weights in it already.
PtPuppet *pt_puppet_load_morphs(PtPool *pool, const char *path, const char **note);

// Takes the first animation that moves a node, as far as PT_MAX_POSES goes, and each vertex's four
// heaviest bones. The surface is in its bind pose. What has no bones rides on its node.
PtPuppet *pt_puppet_load_skeleton(PtPool *pool, const char *path, const char **note);

// Fills in the normals of one target's offsets, from how its positions turn the triangles.
bool pt_morph_find_normals(PtPool *pool, const PtSurface *surface, PtMorphOffset *offsets);

// Adds weight to a bone. It takes the lightest one's place if it is new, and heavier than that.
void pt_influence_add(PtInfluence *influence, int bone, float weight);
void pt_influence_normalize(PtInfluence *influence);

// ==== Props
//
// Things to shoot at, generated. Each is a closed surface in metres that stands on y = 0, around
// the y axis. Its UVs can serve for a mask, and its picture follows from the seed.

#define PT_BARREL_RADIUS_M 0.29f
#define PT_BARREL_HEIGHT_M 0.88f
#define PT_TRASH_CAN_RADIUS_M 0.25f
#define PT_TRASH_CAN_HEIGHT_M 0.70f

// A steel drum. Its side is one island, whose seam runs down the middle of the -z side.
PtSurface *pt_barrel(PtPool *pool, uint32_t seed);

// A ribbed can with a lid.
PtSurface *pt_trash_can(PtPool *pool, uint32_t seed);

// A ball of radius 1 around the origin, with no picture.
PtSurface *pt_ball(PtPool *pool, PtVec3 color);

// ==== Splines
//
// A spline of cubic Bézier segments, which can be walked by distance as well as by its parameter.
//
// Segment i runs from points[3i] to points[3i + 3], and the two points between those pull it
// aside. The parameter t runs from 0 to the number of segments. Beyond that, the ends serve.

enum { PT_BEZIER_MAX_SEGMENTS = 8, PT_BEZIER_STEPS = 256 };

typedef struct PtBezier {
    int segment_count; // at least 1
    PtVec3 points[3 * PT_BEZIER_MAX_SEGMENTS + 1];
    float distances_m[PT_BEZIER_MAX_SEGMENTS * PT_BEZIER_STEPS + 1]; // from the start to each step
} PtBezier;

PtVec3 pt_bezier_point(const PtBezier *curve, float t);

// Of unit length, even at a cusp or where points coincide. It is +x on a segment of no length.
PtVec3 pt_bezier_direction(const PtBezier *curve, float t);

// Fills in the distances, which the functions below it read. Call it when a point has moved.
void pt_bezier_measure(PtBezier *curve);

float pt_bezier_length(const PtBezier *curve);

// The t that lies this far from the start, along the curve.
float pt_bezier_t_at(const PtBezier *curve, float distance_m);

#endif
