// Stage lights that hang from a truss, as many as fit along a spline.
//
//     pt_rig_arrange(rig, &desk, max_spots);     // when the curve or the desk has changed
//     pt_rig_emit(rig, particles, &sparks);      // each step of the game
//     pt_rig_add(rig, set);                      // each frame, before the theatre draws
//     pt_rig_light(rig, &desk, theatre);
#ifndef PT_RIG_H
#define PT_RIG_H

#include "common/maths/bezier.h"
#include "lessons/effects/projection/particles.h"
#include "lessons/engine/animation/light_animation.h"
#include "lessons/engine/render/deferred_renderer.h"

// The truss is bare beyond the last fixture that the rig has room for.
enum { PT_RIG_MAX_KINDS = 8, PT_RIG_MAX_FIXTURES = 128 };

// A model whose lens is at the origin, and looks down -z.
typedef struct PtRigKind {
    const PtModel *model;
    PtBounds bounds;
} PtRigKind;

typedef struct PtRigDesc {
    const PtBezier *curve;             // it is copied, and measured
    PtRigKind kinds[PT_RIG_MAX_KINDS]; // they take turns, up to the first without a model
    float lens_radius_m;
} PtRigDesc;

// The settings that all fixtures share.
typedef struct PtDesk {
    float fixture_scale;
    float offset_m;   // left clear between one's bounding box and the next
    bool faces_along; // the curve; if not, they all face -z
    bool by_t;        // see PtSpacing

    PtStyle style;
    float cycles;    // of the style, so far
    float tilt_deg;  // below the horizon, at rest
    float swing_deg; // the furthest that the style takes a beam from there
    float following; // from 0 to 1: how far all turn to `target` instead
    PtVec3 target;

    float hue_deg, hue_step_deg; // of the first fixture, and from each to the next
    float saturation;
    float brightness; // on a white wall 3 m away
    float cone_deg;
    float spin_rad;       // of the pictures; neighbours turn opposite ways
    PtGate *const *gates; // they take turns too. The caller draws them
    int gate_count;
} PtDesk;

typedef struct PtRigFixture {
    int kind;
    float scale;
    PtVec3 clamp, pivot; // on the curve, and below that
    PtMat4 pose;         // of its lens, unscaled
    PtVec3 color;        // linear, from 0 to 1
    float sparks_owed;
} PtRigFixture;

typedef struct PtRig {
    PtBezier curve; // change it at any time, and measure it
    PtRigFixture fixtures[PT_RIG_MAX_FIXTURES];
    int count, lit_count;

    PtRigKind kinds[PT_RIG_MAX_KINDS];
    int kind_count;
    PtModel *truss, *rod, *lens;
    PtSurface *truss_surface;
} PtRig;

PtRig *pt_rig_create(PtPool *pool, const PtRigDesc *desc);

// Hangs, aims and colours the fixtures. Those after the first `max_lit` stay dark.
void pt_rig_arrange(PtRig *rig, const PtDesk *desk, int max_lit);

// Bends the truss to the curve, and adds it and the fixtures.
void pt_rig_add(PtRig *rig, PtSet *set);

// Replaces the theatre's spots. Each reaches just as far as it must to light the theatre's room.
void pt_rig_light(const PtRig *rig, const PtDesk *desk, PtTheatre *theatre);

// Runs a copy of `emitter` on each lit fixture. Its position and velocity are in the space of the
// lens, and its colour is multiplied by the fixture's.
void pt_rig_emit(PtRig *rig, PtParticles *particles, const PtEmitter *emitter);

#endif
