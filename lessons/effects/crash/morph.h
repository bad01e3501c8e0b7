// A model with damaged shapes, which the vertex shader blends in by weights that hits raise.
#ifndef PT_MORPH_H
#define PT_MORPH_H

#include "common/mesh/rigged_mesh.h"
#include "lessons/engine/render/model.h"

enum { PT_TARGETS_IN_A_BOX = 4 };

// Whatever lands in the box adds its damage, times `influence`, to each of these targets.
typedef struct PtHitBox {
    PtBounds bounds;
    struct {
        int target;
        float influence;
    } links[PT_TARGETS_IN_A_BOX];
} PtHitBox;

typedef struct PtMorph {
    // Change these at any time.
    PtMat4 transform;
    float weights[PT_MAX_MORPH_TARGETS]; // from -1 to 1; the eight that are farthest from 0 show
    int heat_target;                     // what it moves is shown as a heat map; -1 for none
    float min_speed, full_speed;         // in m/s: for no damage, and for a damage of 1
    PtHitBox *boxes;                     // at first, one around what each target moves
    int box_count;

    const PtPuppet *puppet;
    PtModel *model;
    PtTexture *offsets;
    float farthest_m[PT_MAX_MORPH_TARGETS];
} PtMorph;

// The puppet must outlive it.
PtMorph *pt_morph_create(PtPool *pool, const PtPuppet *puppet, float gloss);

// `point` is in the world. Returns whether any box took it.
bool pt_morph_hit(PtMorph *morph, PtVec3 point, float speed);

// The weight that is farthest from 0, without its sign.
float pt_morph_damage(const PtMorph *morph);

// The surface with every target at one weight, to make a damaged collider of.
PtSurface *pt_morph_wreck(PtPool *pool, const PtPuppet *puppet, float weight);

void pt_morph_draw(const PtMorph *morph, PtFrame *frame, const PtStage *stage, bool is_shadow);

#endif
