// A pane of laminated glass, which cracks, bends, and in the end falls into shards.
//
//     pt_glass_crack(glass, point, radius_m);       // when it is hit
//
//     pt_cracks_bake(cracks, frame);                // in each frame
//     pt_glass_describe_stamps(glass, frame);
//     pt_glass_draw(glass, frame, stage);           // in a pass after all that is opaque
#ifndef PT_GLASS_H
#define PT_GLASS_H

#include "lessons/effects/crash/cracks.h"
#include "lessons/effects/crash/dent.h"
#include "lessons/effects/projection/particles.h"
#include "lessons/engine/animation/bones.h"
#include "lessons/engine/physics/world.h"
#include "lessons/engine/render/forward_renderer.h"

enum { PT_MAX_SHARDS = 1000, PT_MAX_SHARD_NEIGHBOURS = 24 };

typedef struct PtGlassDesc {
    const char *name;         // its pass is "cracks-NAME"
    const PtSurface *surface; // its UVs cover the unit square once, and run counter-clockwise
    const PtCracks *cracks;
    float texels_per_m; // of its two targets, which are not made until the first crack
    uint32_t seed;
} PtGlassDesc;

typedef struct PtGlassVertex {
    PtVec3 position, normal, tangent;
    PtVec2 uv;
    PtVec2 piece; // its bone, and the metres from here to the edge of its shard
} PtGlassVertex;

typedef struct PtShard {
    int first_triangle, triangle_count; // no two of these share a vertex
    int neighbours[PT_MAX_SHARD_NEIGHBOURS], neighbour_count;
    bool touches_frame, is_in_corner;

    PtBody *body; // NULL while it holds
    PtMat4 to_body;
    float age_s; // since it came loose
} PtShard;

typedef struct PtGlass {
    // Change these at any time.
    PtMat4 pose;       // it only turns and moves
    float reflectance; // head on: 0.1 at first, and 1 for a mirror
    float spread;      // how far the web shows around a hit, in radii of the crack; 0.6 at first
    float facets;      // multiplies the cracks' normals; 1 at first

    PtPool *pool;
    const PtCracks *cracks;
    const char *pass_name;
    PtVec2 size_m;
    float texels_per_m;
    PtRandom random;
    int hit_count;
    PtTexture *crack_target, *reveal_target;
    struct PtCrackUniforms *queue;
    size_t queued, queue_capacity;

    PtGlassVertex *vertices;
    PtVec3 *rest; // of the whole pane's vertices
    PtMesh *mesh;
    PtBones *bones;

    PtShard *shards; // NULL while it is whole
    int shard_count;
    float age_s; // since it shattered
} PtGlass;

PtGlass *pt_glass_create(PtPool *pool, const PtGlassDesc *desc);

// The UV of the glass that is nearest to a point of the world, and about how far away that is.
PtVec2 pt_glass_locate(const PtGlass *glass, PtVec3 point, float *distance_m);

// Queues a star of cracks, turned at random.
void pt_glass_crack(PtGlass *glass, PtVec3 point, float radius_m);

// Bends whatever has not come loose, by a dent in the pane's own space. Returns how far the whole
// pane now is from its first shape, or 0 once it has shattered.
float pt_glass_bend(PtGlass *glass, const PtDent *dent);

// Whatever has not come loose, in the pane's own space. pt_free() frees it.
PtSurface *pt_glass_surface(PtPool *pool, const PtGlass *glass);

void pt_glass_describe_stamps(PtGlass *glass, PtFrame *frame);
void pt_glass_draw(PtGlass *glass, PtFrame *frame, const PtStage *stage);

// ---- Shattering (glass_cut.c, glass_shards.c)

// Cuts it, as it now is, into shards that are smallest near `point`. They all hold, so nothing
// shows.
bool pt_glass_shatter(PtGlass *glass, PtVec3 point, int shard_count);

typedef struct PtKnock {
    PtVec3 point, velocity; // of the blow, in the world, as the pane sees it
    PtVec3 carried;         // the pane's own velocity
    float reach_m;          // at which the blow has faded to nothing
    float hold;             // the m/s that a shard can stand
    PtPhysics *physics;
    PtParticles *splinters; // may be NULL
} PtKnock;

// Frees the shards that are struck hard enough, but for those in the corners, and any that are then
// cut off from the frame. Returns how many.
int pt_glass_knock(PtGlass *glass, const PtKnock *knock);

// Particles that suit a knock.
PtParticles *pt_glass_splinters(PtPool *pool, float step_s, uint32_t seed);

// Lets the shards' edges show, little by little.
void pt_glass_age(PtGlass *glass, float step_s);

#endif
