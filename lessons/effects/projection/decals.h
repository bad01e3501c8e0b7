// Pictures thrown on to whatever lies inside a box. They change a view's record of its surfaces
// before any light falls, so they need nothing of the meshes, and are lit and shadowed with them.
//
//     pt_theatre_draw_surfaces(theatre, frame, view, set);
//     pt_decals_draw(decals, frame, view);
//     pt_theatre_draw_light(theatre, frame, view);
#ifndef PT_DECALS_H
#define PT_DECALS_H

#include "lessons/effects/projection/decal_picture.h"
#include "lessons/engine/render/gbuffer.h"

typedef struct PtDecal {
    const PtDecalPicture *picture;
    PtMat4 pose;   // of the box's middle: the picture is thrown down its -z, with its top towards y
    float size_m;  // of the picture's longer side
    float depth_m; // of the box, from end to end
    PtVec3 tint;   // linear; it multiplies the picture's colours, unless it is zero
} PtDecal;

// Change the first seven at any time. They apply to every decal.
typedef struct PtDecals {
    float size, depth; // multipliers, above 0
    float turn_rad;    // anticlockwise
    float opacity;
    float fade_from_deg, fade_to_deg; // between a face's normal and the box's z; 55 and 75 at first
    bool no_mipmaps;                  // to see what they are for

    PtDecal *ring;
    int capacity, count, oldest;
    PtMesh *box;
} PtDecals;

PtDecals *pt_decals_create(PtPool *pool, int capacity);

// It goes over the others. If there is no room, the oldest is dropped.
void pt_decals_add(PtDecals *decals, const PtDecal *decal);

// The passes "paint" and "coat", unless there are no decals. They overwrite the view's light.
void pt_decals_draw(const PtDecals *decals, PtFrame *frame, const PtView *view);

// Draws the boxes' edges into the present pass, which has the size of the view's picture.
void pt_decals_outline(const PtDecals *decals, PtFrame *frame, const PtView *view, float width);

#endif
