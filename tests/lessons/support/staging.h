// A theatre to measure light in: white boxes in the dark, and a camera without perspective.
#ifndef TEST_SUPPORT_STAGING_H
#define TEST_SUPPORT_STAGING_H

#include "tests/support/drawing.h"
#include <pixeltwin/effects.h>

typedef struct Staging {
    PtPool *pool;
    PtTheatre *theatre; // with room for three spots. The first is lit, at the origin, down -z
    PtGate *gate;
    PtView *view; // it looks down -z from z = 0, and sees from -4 to 4 both ways
    PtSet set;
} Staging;

// The spot is white, 90 degrees wide, and gives 1 at its throw of 2 m.
Staging *test_staging(PtPool *pool, int pixels);

void test_add_box(Staging *staging, vec3 low, vec3 high);

// Points the camera from `eye` at `target`, to see `half_width_m` each way.
void test_look(Staging *staging, vec3 eye, vec3 target, float half_width_m);

// A frame that has got as far as the pass "surfaces".
PtFrame *test_stage_surfaces(Staging *staging);

// The view's light, after the pass "light".
PtImage *test_stage_light(Staging *staging, PtBackend *backend);

// The pixel of one of the view's targets that shows a point of the world.
vec4 test_seen_at(const Staging *staging, const PtImage *image, vec3 position);

// Red, green, blue and white quarters, in reading order.
PtTexture *test_quarters(PtPool *pool, int width, int height);

#endif
