// The shape of a 200-litre steel drum.
#include "lessons/props/targets/barrel.h"

#include "common/maths/glsl.h"
#include "common/mesh/surface.h"
#include "lessons/props/modelling/join.h"
#include <pixeltwin/core/base.h>

#define WIDEST PT_BARREL_RADIUS_M
#define WALL 0.278f
#define INSIDE PT_BARREL_LID_RADIUS_M
#define TOP PT_BARREL_HEIGHT_M
#define RECESS 0.022f

enum { SEGMENTS = 72, BUNG_SEGMENTS = 16 };

// clang-format off
#define HOOP(height) \
    {WALL, (height) - 0.026f}, {WIDEST - 0.004f, (height) - 0.009f}, {WIDEST, (height)}, \
    {WIDEST - 0.004f, (height) + 0.009f}, {WALL, (height) + 0.026f}

static const vec2 SIDE[] = {
    // The bottom rim, which coopers call a chime: down its inside, under it and back to the wall.
    {INSIDE, 0.012f}, {0.274f, 0}, {0.284f, 0}, {0.289f, 0.010f}, {0.286f, 0.020f}, {WALL, 0.025f},
    HOOP(PT_LOWER_HOOP_M),
    HOOP(PT_UPPER_HOOP_M),
    // The top one: out from the wall, over it and down to the lid.
    {WALL, TOP - 0.025f}, {0.286f, TOP - 0.020f}, {0.289f, TOP - 0.010f}, {0.285f, TOP - 0.002f},
    {0.278f, TOP}, {0.272f, TOP - 0.004f}, {INSIDE, TOP - RECESS},
};

static const vec2 BOTTOM[] = {{0, 0.012f}, {INSIDE, 0.012f}};
static const vec2 LID[] = {{INSIDE, TOP - RECESS}, {0, TOP - RECESS}};

// A collar around a sunken plug. Their undersides are hidden in the lid.
static const vec2 BUNG[] = {
    {0, -0.002f}, {0.038f, -0.002f}, {0.036f, 0.012f}, {0.032f, 0.015f}, {0.026f, 0.014f},
    {0.023f, 0.007f}, {0, 0.007f},
};
static const vec2 VENT[] = {
    {0, -0.002f}, {0.023f, -0.002f}, {0.021f, 0.011f}, {0.018f, 0.013f}, {0.014f, 0.012f},
    {0.012f, 0.007f}, {0, 0.007f},
};
// clang-format on

// The side takes the whole width of the square, which sets the scale, and the rest goes above it.
static PtBarrelRuns lay_out(void) {
    PtBarrelRuns runs = {.bottom = {PT_OUTLINE(BOTTOM), .is_disc = true, .is_even = true},
                         .side = {PT_OUTLINE(SIDE), .is_even = true},
                         .lid = {PT_OUTLINE(LID), .is_disc = true, .is_even = true},
                         .bung = {PT_OUTLINE(BUNG), .is_disc = true, .is_even = true},
                         .vent = {PT_OUTLINE(VENT), .is_disc = true, .is_even = true}};
    float uv_per_m = (1 - 2 * PT_ISLAND_MARGIN) / PT_BARREL_GIRTH_M;
    vec2 corner = vec2(0, pt_lathe_place(&runs.side, vec2(0), uv_per_m).y);
    corner.x = pt_lathe_place(&runs.lid, corner, uv_per_m).x;
    corner.x = pt_lathe_place(&runs.bottom, corner, uv_per_m).x;
    corner.x = pt_lathe_place(&runs.bung, corner, uv_per_m).x;
    pt_lathe_place(&runs.vent, corner, uv_per_m);
    return runs;
}

static PtSurface *make_bung(PtPool *pool, const PtLatheRun *run, vec2 place_m) {
    PtSurface *bung = pt_lathe(pool, run, 1, BUNG_SEGMENTS);
    if (bung) {
        pt_surface_transform(bung, pt_translation(vec3(place_m.x, TOP - RECESS, -place_m.y)));
    }
    return bung;
}

PtSurface *pt_barrel(PtPool *pool, uint32_t seed) {
    PtBarrelRuns runs = lay_out();
    PtPool *pictures = pt_pool_create(pool);
    PtBitmap *picture = pictures ? pt_barrel_picture(pictures, &runs, seed) : NULL;
    PtPool *scratch = picture ? pt_pool_create(pool) : NULL;
    if (!scratch) {
        return NULL;
    }
    const PtLatheRun drum[] = {runs.bottom, runs.side, runs.lid};
    PtSurface *pieces[] = {pt_lathe(scratch, drum, 3, SEGMENTS),
                           make_bung(scratch, &runs.bung, PT_BUNG_PLACE_M),
                           make_bung(scratch, &runs.vent, PT_VENT_PLACE_M)};
    PtSurface *barrel = pt_join(pool, pieces, 3);
    if (barrel) {
        barrel->parts[0].picture = picture;
    }
    pt_pool_destroy(scratch);
    return pt_surface_take_pictures(barrel, pictures);
}
