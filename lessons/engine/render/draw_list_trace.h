// What a ray meets in a set, for pointing at things.
#ifndef PT_RENDER_DRAW_LIST_TRACE_H
#define PT_RENDER_DRAW_LIST_TRACE_H

#include <pixeltwin/effects/scene.h>

typedef struct PtSetHit {
    PtVec3 position;
    PtVec3 normal; // of the triangle, on the side that the ray comes from
    float distance_m;
    size_t item; // which of the set's
} PtSetHit;

// The nearest face that would be drawn: it passes through those that their model culls. Models must
// be pt_model_create()'s; effects are passed through. It tries every triangle of each that it comes
// near, which suits a click, but not thousands of rays.
bool pt_set_trace(const PtSet *set, PtRay ray, PtSetHit *hit);

#endif
