// Dents and paint, kept in render targets.
#ifndef PIXELTWIN_EFFECTS_DENTS_H
#define PIXELTWIN_EFFECTS_DENTS_H

#include <pixeltwin/effects/scene.h>

// ==== UV atlases
//
// A mask needs a texel of its own for every point of a surface. Artists' UVs often share texels,
// leave 0..1 or are missing, so masks have their own coordinates: mask_uv.

typedef struct PtAtlas {
    PtSurface *surface; // the same triangles in the same order, with mask_uv filled in
    int resolution;     // the one asked for, doubled as often as the islands needed to fit
    int island_count;
    // NULL if the surface's own UVs serve. Otherwise why not: "are missing", "overlap",
    // "leave 0..1", "have no area"...
    const char *uv_fault;
} PtAtlas;

// How fast mask_uv changes along the surface, per unit of length. With these, a mask's slope in
// UV space becomes a slope on the surface: d/du * u + d/dv * v.
typedef struct PtUvGradients {
    PtVec3 u, v;
} PtUvGradients;

// ==== Paintable meshes
//
// A paintable mesh, or canvas, is a surface made ready for masks: unwrapped, subdivided, and with
// all that the shaders need to move it. Any number of objects can share one, each with masks of its
// own.

typedef struct PtCanvasDesc {
    const PtSurface *surface;
    int mask_resolution; // 512 by default; doubled if the islands need more room
    float longest_edge;  // in the surface's units; a fortieth of its diagonal by default
    float gloss;
    bool closed; // back faces can then be culled
} PtCanvasDesc;

// Only to read.
typedef struct PtCanvas {
    PtAtlas atlas;   // the surface as it was given, with its mask UVs
    PtSurface *fine; // subdivided: what is drawn and hit

    struct PtCanvasInternal *internal;
} PtCanvas;

PtCanvas *pt_canvas_create(PtPool *pool, const PtCanvasDesc *desc);

// A place on the undented surface, in its own space.
typedef struct PtCanvasPoint {
    PtVec3 position, push;
    PtVec2 uv, mask_uv;
    PtUvGradients gradients;
    PtVec3 face; // its triangle's normal
} PtCanvasPoint;

// `triangle` is one of the fine surface's.
PtCanvasPoint pt_canvas_at(const PtCanvas *canvas, int triangle, PtVec3 weights);

// For a shader of your own. `mesh` has the triangles of the canvas's surface in the same order, a
// `vec3 position`, and any other attributes of floats. The result has the fine surface's triangles,
// with your attributes blended at its new vertices. It also has what shaders/dents/blow.glsl needs:
// `vec3 push`, `vec2 push_uv`, `vec2 mask_uv`, `vec3 gradient_u` and `vec3 gradient_v`.
PtMesh *pt_canvas_mesh(PtPool *pool, const PtCanvas *canvas, const PtMesh *mesh);

// ==== Brushes
//
// Brushes: textures from 0 to 1 that give a stamp its shape. All are 0 around their border.

typedef enum PtBrushShape {
    PT_BRUSH_GLOW,    // round and soft
    PT_BRUSH_SQUARE,  // with hard edges
    PT_BRUSH_CRUMPLE, // creases around a pit, different for each seed
} PtBrushShape;

PtTexture *pt_brush_create(PtPool *pool, PtBrushShape shape, uint32_t seed);

// White presses hardest; black and transparent do not press. A black shape on a transparent
// ground counts as a white one. Any other picture without light in it is refused.
PtTexture *pt_brush_of_picture(PtPool *pool, const PtBitmap *picture);

// ==== Masks
//
// A render target in a canvas's UV space, which remembers every stamp that it is given.

typedef enum PtStampMethod {
    PT_STAMP_SURFACE, // by distance on the surface, so it crosses seams
    PT_STAMP_UV,      // a square around the hit's UV, which is cut off where the island ends
} PtStampMethod;

typedef struct PtMask PtMask;

// NULL before the first stamp.
PtTexture *pt_mask_texture(const PtMask *mask);

// What it takes on a GPU, with the stencil that stamping on the surface needs, and a dent mask's
// blows.
size_t pt_mask_bytes(const PtMask *mask);

// ==== Deformables
//
// An object that dents where it is hit, and can be painted and wiped. A hit stamps its mask, and
// the vertex shader moves its surface by the mask.
//
//     if (pt_deformables_trace(objects, count, ray, INFINITY, &hit)) {
//         pt_deformable_strike(&hit, &deformer, velocity);
//     }
//     pt_deformable_describe_stamps(object, frame);
//     pt_set_add_deformable(set, object);

// What a projectile or a tool does to whatever it hits.
typedef struct PtDeformer {
    PtTexture *brush;
    float radius_m;
    float strength_m; // how deep it dents steel, head on, at 10 m/s
    float turn_rad;   // of the brush
    PtStampMethod method;
} PtDeformer;

// How an object takes a hit.
typedef struct PtToughness {
    float min_speed;    // in m/s, into the surface; a slower hit leaves no mark
    float stiffness;    // 1 for steel; twice as stiff dents half as deep
    float durability_m; // the most that it can give
} PtToughness;

extern const PtToughness PT_STEEL, PT_WOOD, PT_PLASTIC;

typedef struct PtDeformable {
    PtMat4 transform; // it may scale, alike on all axes
    PtToughness toughness;
    float multiplier;            // 0 leaves the shape alone, and below that it bulges
    float scratches, dirt, glow; // how strongly the dent mask drives each; 1 is plenty
    bool keeps_normals;          // a fault to learn from: the light ignores the dents
    PtTexture *picture;          // if not NULL, it stands in for every part's own

    // Only to read.
    const PtCanvas *canvas;
    PtMask *dents; // R32F: 1 is a dent of the full durability
    PtMask *coat;  // RGBA32F: paint, multiplied by its alpha

    struct PtDeformableInternal *internal;

    // Yours to set: a hit then moves each vertex along its own normal, and not the way of the blow.
    // That needs no second mask, but thin parts swell. Stamps by PT_STAMP_UV always do so.
    bool follows_normals;
} PtDeformable;

// It starts as steel, at the origin, with a multiplier of 1. Its passes are "stamp-NAME" and
// "paint-NAME". `private_backend` is a CPU back end, other than any on show, through which it reads
// brushes, to work out the dented surface for later hits.
PtDeformable *pt_deformable_create(PtPool *pool, const char *name, const PtCanvas *canvas,
                                   PtBackend *private_backend);

typedef struct PtHit {
    PtDeformable *object;
    float distance_m;
    PtVec3 position, normal; // in the world, on the dented surface; the normal faces the ray
    bool from_behind;        // it met a back face
    PtCanvasPoint point;
} PtHit;

// A line trace: the nearest of the objects along a ray, within `reach_m`.
bool pt_deformables_trace(PtDeformable *const *objects, int count, PtRay ray, float reach_m,
                          PtHit *hit);

// Dents the object by the part of `velocity` that goes into its surface. A part that is narrower
// than the brush bends instead. Returns the depth asked for, in metres, which is 0 if the hit was
// too slow.
float pt_deformable_strike(const PtHit *hit, const PtDeformer *deformer, PtVec3 velocity);

// `color` is linear, and its alpha is how well one stamp covers. The tool's strength is not used.
void pt_deformable_paint(const PtHit *hit, const PtDeformer *tool, PtVec4 color);

// Takes `share` of the paint off.
void pt_deformable_wipe(const PtHit *hit, const PtDeformer *tool, float share);

// Adds the passes for the stamps since the last call. Call it every frame, before the stage's.
void pt_deformable_describe_stamps(PtDeformable *object, PtFrame *frame);

// What moves its vertices now, for a shader of your own: see pt_canvas_mesh().
typedef struct PtDentMasks {
    PtTexture *dents, *blows; // blank ones, until it has been hit
    float depth;              // of the deepest dent, in its own units
} PtDentMasks;

PtDentMasks pt_deformable_masks(const PtDeformable *object);

// The dented surface in the object's own space, captured from a back end that has run its stamps.
PtSurface *pt_deformable_capture(const PtDeformable *object, PtBackend *backend, PtPool *pool);

void pt_set_add_deformable(PtSet *set, const PtDeformable *object);

// Without a draw list: for the stage's shadow pass, and its scene.
void pt_deformable_cast(const PtDeformable *object, PtFrame *frame, const PtStage *stage);
void pt_deformable_draw(const PtDeformable *object, PtFrame *frame, const PtStage *stage);

// The shape alone, coloured by its vertices' normals. With a skin, only its depth is of use.
void pt_deformable_draw_shape(const PtDeformable *object, PtFrame *frame, PtMat4 view_projection);

// Its UV islands and what its masks hold there, in a square of the present pass.
void pt_deformable_draw_islands(const PtDeformable *object, PtFrame *frame, PtRect square);

// ==== Skinning
//
// Lets bones carry a deformable, with its dents and its paint.
//
//     PtMesh *mesh = pt_skin_mesh(pool, canvas, influences);
//     pt_skin(object, mesh, bones);   // then set and upload the bones in each frame

// `influences` has one for each vertex of the surface that the canvas was made from. Returns one
// for each vertex of its fine surface.
PtInfluence *pt_skin_refine(PtPool *pool, const PtCanvas *canvas, const PtSurface *surface,
                            const PtInfluence *influences);

// The canvas's mesh, with an influence for each vertex of its fine surface.
PtMesh *pt_skin_mesh(PtPool *pool, const PtCanvas *canvas, const PtInfluence *influences);

// From now on it is drawn from that mesh. Rays meet it as it is posed, if the vertices are still in
// the canvas's order.
void pt_skin(PtDeformable *object, PtMesh *mesh, const PtBones *bones);

// ==== Projectiles
//
// A thrown ball, which dents the first deformable that it hits and then bounces away.

typedef struct PtProjectile {
    PtVec3 position, velocity;
    float radius_m;
    PtDeformer deformer;
    bool spent; // it has made its dent
} PtProjectile;

// Places it so that, under gravity, it reaches `point` with `velocity` after `time_s`.
void pt_projectile_aim(PtProjectile *projectile, PtVec3 point, PtVec3 velocity, float time_s);

// Moves it on, above ground at y = 0. Returns true, and fills in `hit`, when it makes its dent.
bool pt_projectile_step(PtProjectile *projectile, PtDeformable *const *objects, int count,
                        float step_s, PtHit *hit);

// ==== Picking
//
// Finds the UV along a ray by rendering: one pixel, seen through a camera that looks down the ray.

typedef struct PtPicker {
    // One RGBA32F pixel: u, v, whether that part has UVs, and whether anything was hit.
    PtTexture *result;
    float pixel_size; // in the surface's units

    // Only to read.
    const PtSurface *surface;
    PtVec3 centre; // of a ball that holds it
    float radius;

    struct PtPickerInternal *internal;
} PtPicker;

// The surface must outlive it.
PtPicker *pt_picker_create(PtPool *pool, const PtSurface *surface);

// Adds the pass "pick". The ray is in the surface's own space.
void pt_picker_describe(const PtPicker *picker, PtFrame *frame, PtRay ray);

#endif
