// The freedom that OpenGL gives a driver, as a list of things to try. It rests on what the driver
// reports and on the specification, never on which driver it is.
#include "common/maths/glsl.h"
#include "common/verify/classify.h"

enum { OUR_SUBPIXEL_BITS = 8, FEWEST_SUBPIXEL_BITS = 4, FEW_SUSPECTS = 256 };
enum { FINE_ROUND = PT_ROUNDS - 2, FINE_SIDE = 13 };

static const float WEIGHT_STEP = 1.0f / 256; // filter weights are commonly kept to 8 bits
static const float FIXED_POINT_LEVELS = 2;   // up to three blends in a row, each of them rounded
static const float EITHER_NEIGHBOUR = 0.49f; // a blend may be stored rounded up, or down
static const float GIVEN_LOD_STEP = 1.0f / 16;
static const float DERIVED_LOD_RANGE = 0.5f; // section 3.8.11 allows a factor of sqrt(2) each way

void pt_add_freedoms_of(PtFreedoms *freedoms, const PtDraw *draw) {
    for (int slot = 0; slot < draw->shader->textures.count; slot++) {
        freedoms->samples = true;
        freedoms->has_mipmaps |= draw->textures[slot]->level_count > 1;
    }
}

// Adds `nudge`, shifted to each of `side` x `side` points within one step of the driver's grid.
static int add_shifts(PtNudge *nudges, int count, PtNudge nudge, int side, int bits) {
    for (int i = 0; i < side * side; i++) {
        int column = i % side;
        int row = i / side;
        vec2 share = sub(scale(vec2(column, row), 2 / (float)(side - 1)), vec2(1));
        nudge.shift = scale(share, 1 / (float)(1 << bits));
        nudges[count++] = nudge;
    }
    return count;
}

// The reported grid is only a promise of at least that much precision, so our own is tried too.
static int list_positions(PtNudge *nudges, int bits) {
    PtNudge snapped = {.subpixel_bits = bits, .snapped_values = true};
    int count = add_shifts(nudges, 0, (PtNudge){0}, 3, OUR_SUBPIXEL_BITS);
    for (snapped.fill_rule = 7; snapped.fill_rule > 0; snapped.fill_rule--) {
        nudges[count++] = snapped;
    }
    if (bits == OUR_SUBPIXEL_BITS) {
        return add_shifts(nudges, count, snapped, 3, bits);
    }
    count = add_shifts(nudges, count, snapped, 5, bits);
    count = add_shifts(nudges, count, (PtNudge){.subpixel_bits = bits}, 5, bits);
    return add_shifts(nudges, count, (PtNudge){0}, 5, bits);
}

static vec2 corner(int number) {
    return vec2(number & 1 ? 1 : -1, number & 2 ? 1 : -1);
}

// One freedom can hide behind another, as when a driver gives an edge to the other triangle and
// then filters it coarsely. So each later cause is tried from the four corners of a subpixel step.
static PtNudge from_corner(int number, int bits) {
    return (PtNudge){.shift = scale(corner(number), 1 / (float)(1 << bits)),
                     .subpixel_bits = bits,
                     .snapped_values = true};
}

static int list_nudges(PtClass cause, const PtFreedoms *freedoms, int bits, PtNudge *nudges) {
    if (cause == PT_EXPLAINED_BY_SUBPIXELS) {
        return freedoms->subpixel_bits ? list_positions(nudges, bits) : 0;
    }
    int count = cause == PT_EXPLAINED_BY_FILTERING ? 16 * (freedoms->samples || freedoms->blends)
                : cause == PT_EXPLAINED_BY_LOD     ? 16 * freedoms->has_mipmaps
                                                   : 24 * freedoms->tests_depth;
    for (int i = 0; i < count; i++) {
        float sign = i & 4 ? 1 : -1;
        PtNudge *nudge = &nudges[i];
        *nudge = from_corner(i, bits);
        if (cause == PT_EXPLAINED_BY_FILTERING) {
            nudge->texel_shift = scale(corner(i + i / 4), WEIGHT_STEP);
            nudge->levels = sign * FIXED_POINT_LEVELS;
            nudge->rounding = sign * EITHER_NEIGHBOUR;
            nudge->scatter = i < 8 ? 0 : (uint32_t)i;
        } else if (cause == PT_EXPLAINED_BY_LOD) {
            nudge->given_lod = sign * GIVEN_LOD_STEP;
            nudge->derived_lod = sign * DERIVED_LOD_RANGE * (i < 8 ? 1 : 0.5f);
            nudge->levels = (i & 8 ? 1.0f : -1.0f) * FIXED_POINT_LEVELS;
        } else {
            // The whole tolerance lets the first or the last of several win. Less finds the others.
            nudge->depth =
                sign * ldexpf(pt_target_tolerance(PT_DEPTH32F, 0).absolute, -4 * (i / 8));
        }
    }
    return count;
}

// A driver may take a clipped triangle's coverage from the polygon that is left of it, and its
// values from the whole triangle. Each is snapped by itself, so the two slip against each other.
static int list_jostles(PtNudge *nudges, int bits) {
    int count = add_shifts(nudges, 0, (PtNudge){.subpixel_bits = bits}, FINE_SIDE, bits);
    for (int i = 0; i < count; i++) {
        nudges[i].jostle = (uint32_t)i + 1;
    }
    return count;
}

// The last two rounds go over the first one's range again: more finely, as a far texture without
// mipmaps can have a texel between two coarse shifts, and then corner by corner. They account for
// stray pixels, so they are not spent on a pass that has many left.
void pt_plan_round(int number, const PtFreedoms *freedoms, int suspect_count, PtRound *round) {
    int bits = clamp(freedoms->subpixel_bits, FEWEST_SUBPIXEL_BITS, OUR_SUBPIXEL_BITS);
    if (number < FINE_ROUND) {
        round->cause = PT_EXPLAINED_BY_SUBPIXELS + number;
        round->count = list_nudges(round->cause, freedoms, bits, round->nudges);
        return;
    }
    round->cause = PT_EXPLAINED_BY_SUBPIXELS;
    if (!freedoms->subpixel_bits || suspect_count > FEW_SUSPECTS) {
        round->count = 0;
    } else if (number == FINE_ROUND) {
        round->count = add_shifts(round->nudges, 0, (PtNudge){0}, FINE_SIDE, bits);
    } else {
        round->count = list_jostles(round->nudges, bits);
    }
}

// The first two leave the geometry alone, and settle most pixels of an 8-bit target. The others
// start from the corners and sides of a subpixel step.
static int list_all_causes(PtNudge *nudges, const PtFreedoms *freedoms) {
    int bits = clamp(freedoms->subpixel_bits, FEWEST_SUBPIXEL_BITS, OUR_SUBPIXEL_BITS);
    int count = 2;
    nudges[0] = nudges[1] = (PtNudge){0};
    count += list_nudges(PT_EXPLAINED_BY_FILTERING, freedoms, bits, nudges + count);
    count += list_nudges(PT_EXPLAINED_BY_LOD, freedoms, bits, nudges + count);
    count = add_shifts(nudges, count, from_corner(0, bits), 3, bits);
    return add_shifts(nudges, count, (PtNudge){0}, 2, bits);
}

// One short round settles nearly every pixel. Stray ones then get the usual round for each cause.
void pt_plan_drift_round(int number, const PtFreedoms *freedoms, int suspect_count,
                         PtRound *round) {
    round->count = 0;
    if (number == 0) {
        round->count = list_all_causes(round->nudges, freedoms);
    } else if (suspect_count <= FEW_SUSPECTS) {
        pt_plan_round(number - 1, freedoms, suspect_count, round);
    }
    for (int i = 0; i < round->count; i++) {
        PtNudge *nudge = &round->nudges[i];
        float sign = nudge->levels != 0 ? nudge->levels : i & 1 ? 1.0f : -1.0f;
        nudge->store_rounding = copysignf(freedoms->store_rounding, sign);
    }
}
