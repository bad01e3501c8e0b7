// Lays things end to end along a curve.
#ifndef PT_ANIMATION_SPACING_H
#define PT_ANIMATION_SPACING_H

#include <pixeltwin/effects/mesh.h>

#include <stdbool.h>

typedef struct PtSpacing {
    const float *lengths_m; // of each kind of thing; the kinds take turns
    int kind_count;
    float offset_m;   // left clear after each
    bool faces_along; // if not, they all face -z
    bool by_t;        // a fault to learn from: as if the curve's speed never changed
} PtSpacing;

typedef struct PtSpacedThing {
    int kind;
    float start_t; // where its length begins
    PtMat4 pose;   // halfway along that, and upright; it faces its -z
} PtSpacedThing;

// Returns how many there are. They stop at the end of the curve, which is measured, or at `most`.
int pt_space_along(const PtBezier *curve, const PtSpacing *spacing, PtSpacedThing *places,
                   int most);

#endif
