// One press of a brush on a canvas, and what its shaders need to know of it.
#ifndef PT_DENTS_STAMP_H
#define PT_DENTS_STAMP_H

#include "lessons/effects/dents/patches.h"
#include "shaders/dents/blow_stamp.h"
#include "shaders/dents/surface_stamp.h"
#include "shaders/dents/uv_stamp.h"

// How a stamp moves things, besides marking them. Lengths are in the brush's radii.
typedef struct PtBlow {
    PtVec3 way;  // back to where it came from, or zero if the stamp is no blow
    float bend;  // 0 presses the brush in, and 1 makes a broad, smooth curve
    PtVec2 fade; // the move dies away between these two distances along `way`
} PtBlow;

typedef struct PtStamp {
    PtCanvasPoint point;
    PtTexture *brush;
    float radius; // in the canvas's units
    float turn_rad;
    PtStampMethod method;

    // Paint stays on the side that it is put on. A dent goes through: on the surface, the back of a
    // thin part takes the stamp's negative, and so moves along with the front.
    bool goes_through;

    // It blends in `outside` where the brush is 0, and `inside` where it is 1.
    PtBlend blend;
    PtVec4 outside, inside;

    PtBlow blow; // for a stamp on the surface that adds
} PtStamp;

bool pt_stamp_is_blow(const PtStamp *stamp);

// For each of the three shaders that it may be drawn with.
typedef struct PtStampUniforms {
    PtUvStampUniforms uv;
    PtSurfaceStampUniforms surface;
    PtBlowStampUniforms blow;
} PtStampUniforms;

PtStampUniforms pt_stamp_uniforms(const PtStamp *stamp);

// Whether a stamp on the surface may change anything in a ball, whose centre is in the brush's
// space and whose radius is in its radii.
bool pt_stamp_reaches_ball(const PtStamp *stamp, PtVec3 centre, float radius);

bool pt_stamp_reaches_patch(const PtStamp *stamp, const PtStampUniforms *uniforms,
                            const PtPatch *patch);

#endif
