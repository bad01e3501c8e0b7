// The freedom that OpenGL gives a driver, as a list of things to try. It rests on what the driver
// reports and on the specification, never on which driver it is.
#include "common/maths/glsl.h"
#include "common/verify/classify.h"

enum { OUR_SUBPIXEL_BITS = 8, FEWEST_SUBPIXEL_BITS = 4, FEW_SUSPECTS = 256 };
enum { FINE_ROUND = PT_ROUNDS - 2, FINE_SIDE = 13 };

static const float WEIGHT_STEP = 1.0f / 256; // filter weights are commonly kept to 8 bits
static const float FIXED_POINT_LEVELS = 2;   // up to three blends in a row, each of them rounded
static const float EITHER_NEIGHBOUR = 0.49f; // a blend may be stored rounded up, or down
static const float EXPLICIT_LOD_STEP = 1.0f / 16;
static const float IMPLICIT_LOD_RANGE = 0.5f; // section 3.8.11 allows a factor of sqrt(2) each way

void pt_add_freedoms_of(PtFreedoms *freedoms, const PtDrawCall *draw) {
    for (int slot = 0; slot < draw->program.interface.textures.count; slot++) {
        freedoms->samples = true;
        freedoms->has_mipmaps |= pt_levels_in_use(&draw->textures[slot]) > 1;
    }
}

// Adds `perturbation`, shifted to each of `side` x `side` points within one step of the driver's
// grid.
static int add_shifts(PtPerturbation *perturbations, int count, PtPerturbation perturbation,
                      int side, int bits) {
    for (int i = 0; i < side * side; i++) {
        int column = i % side;
        int row = i / side;
        vec2 share = sub(scale(vec2(column, row), 2 / (float)(side - 1)), vec2(1));
        perturbation.shift = scale(share, 1 / (float)(1 << bits));
        perturbations[count++] = perturbation;
    }
    return count;
}

// GL_SUBPIXEL_BITS is only a lower bound on precision, so our own finer grid is tried too.
static int list_positions(PtPerturbation *perturbations, int bits) {
    PtPerturbation snapped = {.subpixel_bits = bits, .snapped_values = true};
    int count = add_shifts(perturbations, 0, (PtPerturbation){0}, 3, OUR_SUBPIXEL_BITS);
    for (snapped.fill_rule = 7; snapped.fill_rule > 0; snapped.fill_rule--) {
        perturbations[count++] = snapped;
    }
    if (bits == OUR_SUBPIXEL_BITS) {
        return add_shifts(perturbations, count, snapped, 3, bits);
    }
    count = add_shifts(perturbations, count, snapped, 5, bits);
    count = add_shifts(perturbations, count, (PtPerturbation){.subpixel_bits = bits}, 5, bits);
    return add_shifts(perturbations, count, (PtPerturbation){0}, 5, bits);
}

static vec2 corner(int number) {
    return vec2(number & 1 ? 1 : -1, number & 2 ? 1 : -1);
}

// A pixel may need two freedoms at once, as when a driver gives it to the neighbouring triangle and
// also filters coarsely. So each later cause is tried with four diagonal shifts of one subpixel.
static PtPerturbation from_corner(int number, int bits) {
    return (PtPerturbation){.shift = scale(corner(number), 1 / (float)(1 << bits)),
                            .subpixel_bits = bits,
                            .snapped_values = true};
}

static int list_perturbations(PtClass cause, const PtFreedoms *freedoms, int bits,
                              PtPerturbation *perturbations) {
    if (cause == PT_EXPLAINED_BY_SUBPIXELS) {
        return freedoms->subpixel_bits ? list_positions(perturbations, bits) : 0;
    }
    int count = cause == PT_EXPLAINED_BY_FILTERING ? 16 * (freedoms->samples || freedoms->blends)
                : cause == PT_EXPLAINED_BY_LOD     ? 16 * freedoms->has_mipmaps
                                                   : 24 * freedoms->tests_depth;
    for (int i = 0; i < count; i++) {
        float sign = i & 4 ? 1 : -1;
        PtPerturbation *perturbation = &perturbations[i];
        *perturbation = from_corner(i, bits);
        if (cause == PT_EXPLAINED_BY_FILTERING) {
            perturbation->texel_shift = scale(corner(i + i / 4), WEIGHT_STEP);
            perturbation->levels = sign * FIXED_POINT_LEVELS;
            perturbation->blend_rounding = sign * EITHER_NEIGHBOUR;
            perturbation->sign_seed = i < 8 ? 0 : (uint32_t)i;
        } else if (cause == PT_EXPLAINED_BY_LOD) {
            perturbation->explicit_lod = sign * EXPLICIT_LOD_STEP;
            perturbation->implicit_lod = sign * IMPLICIT_LOD_RANGE * (i < 8 ? 1 : 0.5f);
            perturbation->levels = (i & 8 ? 1.0f : -1.0f) * FIXED_POINT_LEVELS;
        } else {
            // Of several surfaces at nearly one depth, an offset of the whole tolerance makes the
            // first or the last drawn win. Offsets of 1/16 and 1/256 of it let those between win.
            perturbation->depth =
                sign * ldexpf(pt_target_tolerance(PT_DEPTH32F, 0).absolute, -4 * (i / 8));
        }
    }
    return count;
}

// A driver may take a clipped triangle's coverage from the polygon that is left of it, and its
// values from the whole triangle. Each is snapped by itself, so the two slip against each other.
static int list_clip_jitters(PtPerturbation *perturbations, int bits) {
    int count =
        add_shifts(perturbations, 0, (PtPerturbation){.subpixel_bits = bits}, FINE_SIDE, bits);
    for (int i = 0; i < count; i++) {
        perturbations[i].clip_jitter = (uint32_t)i + 1;
    }
    return count;
}

// Rounds 0 to 3 try one cause each. The last two try subpixels again: on a finer grid of shifts,
// since a distant texture without mipmaps can have a whole texel between two coarse shifts, and
// then with jitter on clipped triangles. They are costly, so they run only when few suspects are
// left.
void pt_plan_round(int number, const PtFreedoms *freedoms, int suspect_count, PtRound *round) {
    int bits = clamp(freedoms->subpixel_bits, FEWEST_SUBPIXEL_BITS, OUR_SUBPIXEL_BITS);
    if (number < FINE_ROUND) {
        round->cause = PT_EXPLAINED_BY_SUBPIXELS + number;
        round->count = list_perturbations(round->cause, freedoms, bits, round->perturbations);
        return;
    }
    round->cause = PT_EXPLAINED_BY_SUBPIXELS;
    if (!freedoms->subpixel_bits || suspect_count > FEW_SUSPECTS) {
        round->count = 0;
    } else if (number == FINE_ROUND) {
        round->count = add_shifts(round->perturbations, 0, (PtPerturbation){0}, FINE_SIDE, bits);
    } else {
        round->count = list_clip_jitters(round->perturbations, bits);
    }
}

// The first two perturbations move nothing. Their caller makes them round stores up and down, which
// accounts for most pixels of an 8-bit target. The others also shift the geometry by a subpixel.
static int list_all_causes(PtPerturbation *perturbations, const PtFreedoms *freedoms) {
    int bits = clamp(freedoms->subpixel_bits, FEWEST_SUBPIXEL_BITS, OUR_SUBPIXEL_BITS);
    int count = 2;
    perturbations[0] = perturbations[1] = (PtPerturbation){0};
    count += list_perturbations(PT_EXPLAINED_BY_FILTERING, freedoms, bits, perturbations + count);
    count += list_perturbations(PT_EXPLAINED_BY_LOD, freedoms, bits, perturbations + count);
    count = add_shifts(perturbations, count, from_corner(0, bits), 3, bits);
    return add_shifts(perturbations, count, (PtPerturbation){0}, 2, bits);
}

// Round 0 mixes all the causes, and accounts for nearly every pixel. If few are left, they get the
// usual round for each cause.
void pt_plan_drift_round(int number, const PtFreedoms *freedoms, int suspect_count,
                         PtRound *round) {
    round->count = 0;
    if (number == 0) {
        round->count = list_all_causes(round->perturbations, freedoms);
    } else if (suspect_count <= FEW_SUSPECTS) {
        pt_plan_round(number - 1, freedoms, suspect_count, round);
    }
    for (int i = 0; i < round->count; i++) {
        PtPerturbation *perturbation = &round->perturbations[i];
        float sign = perturbation->levels != 0 ? perturbation->levels : i & 1 ? 1.0f : -1.0f;
        perturbation->store_rounding = copysignf(freedoms->store_rounding, sign);
    }
}
