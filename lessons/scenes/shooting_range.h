// The shooting range that the dent lessons share: a stage, things to hit, and balls in flight.
#ifndef PT_SCENES_SHOOTING_RANGE_H
#define PT_SCENES_SHOOTING_RANGE_H

#include "lessons/scenes/subject.h"

enum { PT_MAX_TARGETS = 4, PT_MAX_BALLS = 12 };

typedef struct PtRange {
    PtRun *run;
    PtStage *stage;
    PtSet things;
    PtModel *ball_model;
    PtTexture *brushes[3]; // by PtBrushShape

    PtDeformable *targets[PT_MAX_TARGETS];
    const char *names[PT_MAX_TARGETS];
    size_t mask_bytes[PT_MAX_TARGETS]; // as last reported
    int target_count;

    PtProjectile balls[PT_MAX_BALLS]; // a new one takes the oldest one's place
    int thrown;
} PtRange;

// The brush's row for a lesson's table.
#define PT_BRUSH_PARAM(Type, first)                                                                \
    {                                                                                              \
        PT_CHOICE(Type, brush, first, "glow", "square", "crumple"),                                \
            .help = "the shape of a stamp, unless --brush gives a picture"                         \
    }

// With --brush, the picture stands in for all three brushes. Returns false on failure.
bool pt_range_create(PtRange *range, PtRun *run);

// NULL on failure. The footprint's radius may be 0.
PtDeformable *pt_range_add(PtRange *range, const char *name, const PtCanvas *canvas,
                           PtMat4 transform, float footprint_m);

// A shot at a point in an object's own space. The direction is in the world.
PtAim pt_range_aim(PtDeformable *object, PtVec3 point, PtVec3 direction);

// What is under the pointer. On a miss the aim is still set, at a point in the air.
bool pt_range_point(PtRange *range, PtHit *hit, PtAim *aim);

// A line trace along an aim, from a little way off.
bool pt_range_trace(PtRange *range, PtAim aim, PtHit *hit);

// Throws a ball that lands, at `speed`, a moment later.
void pt_range_throw(PtRange *range, PtAim aim, float speed, const PtDeformer *deformer);

// Moves the balls on. Returns the last one that hit something, and fills in `hit`; or else NULL.
const PtProjectile *pt_range_step(PtRange *range, PtHit *hit);

// Adds the passes for new stamps, "shadow" and "scene".
void pt_range_describe(PtRange *range, PtFrame *frame);

// Begins the pass "overlay", over the scene.
void pt_range_begin_overlay(PtRange *range, PtFrame *frame);

// A square within the picture, with its middle at these shares of the width and the height.
PtRect pt_range_inset_square(const PtRun *run, float across, float up, float side);

// A labelled square of that pass, with an object's masks laid out flat in it.
void pt_range_draw_inset(PtRange *range, PtFrame *frame, const PtDeformable *object, PtRect square,
                         const char *label);

#endif
