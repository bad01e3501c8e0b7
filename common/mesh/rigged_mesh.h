// A surface with the means to move it: morph targets, and a skeleton with an animation.
#ifndef PT_PUPPET_H
#define PT_PUPPET_H

#include "common/mesh/surface.h"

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

// Targets of one name are one target, even in different meshes.
PtPuppet *pt_puppet_load_morphs(PtPool *pool, const char *path, const char **note);

// Takes the first animation, as far as PT_MAX_POSES goes, and each vertex's four heaviest bones.
// What has no bones rides on its node.
PtPuppet *pt_puppet_load_skeleton(PtPool *pool, const char *path, const char **note);

// Fills in the normals of one target's offsets, from how its positions turn the triangles.
bool pt_morph_find_normals(PtPool *pool, const PtSurface *surface, PtMorphOffset *offsets);

// Adds weight to a bone. It takes the lightest one's place if it is new, and heavier than that.
void pt_influence_add(PtInfluence *influence, int bone, float weight);
void pt_influence_normalize(PtInfluence *influence);

#endif
