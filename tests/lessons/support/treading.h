// Leaving tracks in tests, with snowfall off and a capture height equal to the snow's depth.
#ifndef TEST_SUPPORT_TREADING_H
#define TEST_SUPPORT_TREADING_H

#include "tests/support/drawing.h"
#include <pixeltwin/effects.h>

typedef struct Treading {
    PtPool *pool;
    PtBackend *backend;
    PtSnow *snow;
    PtSet makers;
    PtModel *ball, *box; // from -1 to 1
    PtPlace centre;      // of the window, in the world
    PtStage *stage;
    PtFrame *frame;
} Treading;

Treading test_treading(PtPool *pool, PtBackend *backend, PtSnowDesc desc);

void test_add_maker(Treading *treading, const PtModel *model, vec3 centre, float size);

// Runs one frame of a second, and takes the makers away.
void test_tread(Treading *treading);

PtImage *test_tracks(const Treading *treading);

// Where the middle of a texel lies, from the origin; and the texel of `mask` that a place is in.
vec2 test_texel_place(const Treading *treading, int x, int y);
float test_tracks_at(const Treading *treading, const PtImage *mask, vec2 place);

// Begins a new frame with a pass to draw the snow or the grass in.
void test_begin_snow_scene(Treading *treading);

// The vertices of one ring of the snow, and the place in the world of one of them.
PtCapture *test_capture_snow(Treading *treading, int ring);
vec3 test_snow_point(const PtCapture *capture, int vertex);

#endif
