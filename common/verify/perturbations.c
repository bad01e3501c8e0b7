// The freedom that OpenGL gives a driver, as a list of things to try. It rests on the specification
// and on what has been measured of the driver, never on which driver it is.
#include "common/glsl/linked.h"
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "common/verify/classify.h"

enum { FEW_SUSPECTS = 256, FINE_SIDE = 13, NOISY_RUNS = 24, MIXED_RUNS = 48 };

static const PtDriver OURS = {.subpixel_bits = 8, .stated_bits = 8};
static const float FIXED_POINT_LEVELS = 2;   // up to three blends in a row, each of them rounded
static const float EITHER_NEIGHBOUR = 0.49f; // a blend may be stored rounded up, or down

void pt_add_freedoms_of(PtFreedoms *freedoms, const PtDrawCall *draw) {
    const PtProgramInterface *interface = &draw->program.interface;
    const PtReflectedInterface *reflected = interface->reflected;
    for (int slot = 0; slot < interface->textures.count; slot++) {
        const PtSamplerDesc *sampler = draw->textures[slot].sampler;
        freedoms->samples = true;
        freedoms->has_mipmaps |= pt_levels_in_use(&draw->textures[slot]) > 1 || sampler->magnify;
        freedoms->compares |= sampler->compare != 0;
        freedoms->is_anisotropic |= sampler->anisotropy > 1;
        freedoms->is_seamless |= sampler->is_seamless && draw->textures[slot].texture &&
                                 draw->textures[slot].texture->desc.kind == PT_TEXTURE_CUBE;
    }
    int corners =
        pt_vertices_in(reflected->input_count ? reflected->output_primitive : draw->primitive);
    freedoms->has_lines |= corners == 2 || corners == 4 || draw->state.polygon_mode == PT_OUTLINES;
    freedoms->takes_derivatives |= reflected->takes_derivatives || interface->derivative_mask;
    freedoms->has_mediump |= reflected->has_mediump;
    freedoms->has_coverage |= reflected->centroid_mask || draw->state.alpha_to_coverage;
}

static void put(PtRound *round, PtPerturbation perturbation) {
    round->perturbations[round->count++] = perturbation;
}

// Hardware commonly keeps a filter's weights to 8 bits, so that much is allowed whatever is
// measured.
static float weight_step(const PtDriver *driver) {
    return ldexpf(1, -clamp(driver->weight_bits, 4, 8));
}

// Coverage goes by the grid that was measured. How finely a driver interpolates is not measured, so
// there it is taken at its word. `share` is of a step of each.
static PtPerturbation moved(const PtDriver *driver, vec2 share) {
    return (PtPerturbation){.shift = scale(share, ldexpf(1, -driver->subpixel_bits)),
                            .subpixel_bits = driver->subpixel_bits,
                            .value_shift = scale(share, ldexpf(1, -driver->stated_bits)),
                            .value_bits = driver->stated_bits};
}

typedef enum { SNAPS_NOTHING, SNAPS_COVERAGE, SNAPS_ALL } Snapping; // to the driver's grid

// Adds a shift to each of `side` x `side` points within one step.
static void add_shifts(PtRound *round, const PtDriver *driver, Snapping snapping, int side) {
    for (int i = 0; i < side * side; i++) {
        int column = i % side;
        int row = i / side;
        PtPerturbation perturbation =
            moved(driver, sub(scale(vec2(column, row), 2 / (float)(side - 1)), vec2(1)));
        perturbation.subpixel_bits *= snapping != SNAPS_NOTHING;
        perturbation.value_bits *= snapping == SNAPS_ALL;
        put(round, perturbation);
    }
}

static vec2 corner(int number) {
    return vec2(number & 1 ? 1 : -1, number & 2 ? 1 : -1);
}

// A driver's grid is only a lower bound on its precision, so our own finer one is tried too.
static void list_positions(PtRound *round, const PtDriver *driver) {
    bool is_coarser = min(driver->subpixel_bits, driver->stated_bits) < OURS.subpixel_bits;
    add_shifts(round, &OURS, SNAPS_NOTHING, 3);
    // Section 3.6.1 finds a triangle's facing from its window coordinates, and snaps nothing.
    put(round, (PtPerturbation){.faces_exactly = true, .subpixel_bits = driver->subpixel_bits});
    for (int rule = 7; rule > 0; rule--) {
        put(round, moved(driver, vec2(0)));
        round->perturbations[round->count - 1].fill_rule = rule;
    }
    add_shifts(round, driver, SNAPS_ALL, is_coarser ? 5 : 3);
    if (is_coarser) {
        add_shifts(round, driver, SNAPS_COVERAGE, 5);
        add_shifts(round, driver, SNAPS_NOTHING, 5);
    }
    for (int i = 0; i < 4; i++) {
        put(round, (PtPerturbation){.shift = moved(driver, corner(i)).shift});
    }
}

// Section 3.5.1 lets a line's fragments be one pixel from those of the diamond-exit rule. Sections
// 3.3.1 and 4.1.3 leave the centroid, and how alpha becomes coverage, to the driver.
static void list_other_coverage(PtRound *round, const PtFreedoms *freedoms) {
    static const float SHIFTS[] = {0, 0.25f, -0.25f, 0.5f, -0.5f, 1, -1};
    for (int i = 1; freedoms->has_lines && i < 9 * PT_COUNT(SHIFTS); i++) {
        put(round, (PtPerturbation){.line_ends = {(i + 1) % 3 - 1, (i / 3 + 1) % 3 - 1},
                                    .line_shift = SHIFTS[i / 9]});
    }
    for (int i = 0; freedoms->has_coverage && i < PT_MAX_SAMPLES; i++) {
        put(round, (PtPerturbation){.centroid = i == 0 ? -1 : i, .coverage = i % 2 ? 0.5f : -0.5f});
    }
}

// A pixel may need two freedoms at once, as when a driver gives it to the neighbouring triangle and
// also filters coarsely. So this cause and the later ones are tried with four diagonal shifts.
//
// A driver that filters bytes rounds each channel its own way, so all sixteen pairs of ways are
// tried.
static void list_filtering(PtRound *round, const PtFreedoms *freedoms) {
    const PtDriver *driver = freedoms->driver;
    for (int i = 0; freedoms->samples && i < 4; i++) {
        put(round, (PtPerturbation){.rounds_weights = true,
                                    .weight_rounding = i % 2 ? 0 : 0.5f,
                                    .rounds_blends = i >= 2});
    }
    for (int i = 0; (freedoms->samples || freedoms->blends) && i < (freedoms->samples ? 24 : 8);
         i++) {
        PtPerturbation perturbation = moved(driver, corner(i));
        float sign = i & 4 ? 1 : -1;
        perturbation.texel_shift = scale(corner(i + i / 4), weight_step(driver));
        perturbation.levels = i < 8 ? sign * FIXED_POINT_LEVELS : FIXED_POINT_LEVELS;
        perturbation.flipped = i < 8 ? 0 : (unsigned)i - 8;
        perturbation.blend_rounding = sign * EITHER_NEIGHBOUR;
        put(round, perturbation);
    }
    // Section 3.8.10 lets a driver make the fourth texel at a cube's corner as it likes from the
    // other three. Any average of them lies among the results with each one alone.
    for (int texel = 1; freedoms->is_seamless && texel <= 3; texel++) {
        put(round, (PtPerturbation){.cube_corner = texel});
    }
}

// Section 3.8.17 asks only that a filtered comparison grow with the share of texels that pass. That
// much is allowed to a driver that was not seen to blend them as the reference does.
static bool has_free_comparisons(const PtFreedoms *freedoms) {
    return freedoms->compares && !freedoms->driver->blends_comparisons;
}

static void list_comparisons(PtRound *round, const PtFreedoms *freedoms) {
    for (int i = 0; has_free_comparisons(freedoms) && i < 10; i++) {
        float step = i < 2 ? 0 : weight_step(freedoms->driver);
        put(round,
            (PtPerturbation){.shadow = i & 1 ? 1 : -1, .texel_shift = scale(corner(i / 2), step)});
    }
}

void pt_plan_comparisons_round(int number, const PtFreedoms *freedoms, int suspect_count,
                               PtRound *round) {
    (void)number, (void)suspect_count;
    round->cause = PT_EXPLAINED_BY_FILTERING;
    round->count = 0;
    list_comparisons(round, freedoms);
}

static void list_levels(PtRound *round, const PtFreedoms *freedoms) {
    const PtDriver *driver = freedoms->driver;
    for (int i = 0; freedoms->has_mipmaps && i < 32; i++) {
        PtPerturbation perturbation = moved(driver, corner(i));
        perturbation.explicit_lod = i & 4 ? PT_LOD_STEP : -PT_LOD_STEP;
        perturbation.implicit_lod = (i & 4 ? driver->lod_high : driver->lod_low) *
                                    (1 - (float)(i / 2 % 2 + i / 8 % 2 * 2) / 4);
        perturbation.levels = (i & 8 ? 1.0f : -1.0f) * FIXED_POINT_LEVELS;
        // Many drivers find one level for a whole quad, whatever their dFdx() does.
        perturbation.lod_derivatives = (PtDerivatives){i < 16 ? PT_OWN_LINE : PT_EVEN_LINE + i % 2,
                                                       i < 16 ? PT_OWN_LINE : PT_EVEN_LINE};
        put(round, perturbation);
    }
    // EXT_texture_filter_anisotropic leaves the filter open. Whatever a driver averages lies among
    // the samples along the footprint, at the levels of its short and its long side.
    for (int i = 1; freedoms->is_anisotropic && i <= 54; i++) {
        put(round,
            (PtPerturbation){.footprint = i,
                             .implicit_lod =
                                 i % 3 == 1 ? (i > 27 ? driver->lod_low : driver->lod_high) : 0});
    }
    // One that weighs an ellipse of texels, even where it magnifies, reaches a texel further.
    for (int i = 0; freedoms->is_anisotropic && i < 81; i++) {
        int place = i / 9;
        put(round, (PtPerturbation){.footprint = 33 + place / 3 * 6 + place % 3,
                                    .spread = vec2(i % 3 - 1, i / 3 % 3 - 1)});
    }
}

// Of several surfaces at nearly one depth, an offset of the whole tolerance makes the first or the
// last drawn win. Offsets of 1/16 and 1/256 of it let those between win.
static void list_depths(PtRound *round, const PtFreedoms *freedoms) {
    for (int i = 0; (freedoms->tests_depth || freedoms->compares) && i < 24; i++) {
        PtPerturbation perturbation = moved(freedoms->driver, corner(i));
        perturbation.depth = (i & 4 ? 1.0f : -1.0f) *
                             ldexpf(pt_target_tolerance(PT_DEPTH32F, 0).absolute, -4 * (i / 8));
        put(round, perturbation);
    }
}

static void list_arithmetic(PtRound *round, int count) {
    for (int i = 0; i <= count; i++) {
        put(round, (PtPerturbation){.interprets = true, .fuses = i % 2 == 0, .noise = (uint32_t)i});
    }
}

// Each sample has errors of its own. With an even seed they are as large as they can be. A vertex
// that a texture moves needs the very error that the driver made, so most runs round such samples
// as a filter in fixed point would.
static PtPerturbation sampled_at_random(const PtFreedoms *freedoms, uint32_t seed,
                                        PtRandom *random) {
    const PtDriver *driver = freedoms->driver;
    bool is_rounded = seed % 8 < 6;
    PtQuadLine row = freedoms->is_window && seed % 6 > 3 ? PT_ODD_LINE : PT_EVEN_LINE;
    PtPerturbation perturbation = {.texel_shift = vec2(weight_step(driver)),
                                   .levels = FIXED_POINT_LEVELS,
                                   .sample_seed = seed,
                                   .rounds_weights = is_rounded,
                                   .weight_rounding = seed % 32 < 24 ? 0.5f : 0,
                                   .rounds_blends = is_rounded,
                                   .derivatives = driver->derivatives,
                                   .lod_derivatives = seed % 3 ? (PtDerivatives){row, PT_EVEN_LINE}
                                                               : driver->derivatives};
    perturbation.implicit_lod = pt_random(random, driver->lod_low, driver->lod_high);
    perturbation.explicit_lod = pt_random(random, -PT_LOD_STEP, PT_LOD_STEP);
    perturbation.shadow = has_free_comparisons(freedoms) ? (int)(pt_hash(seed) % 3) - 1 : 0;
    perturbation.cube_corner = freedoms->is_seamless ? (int)(pt_hash(seed) / 3 % 4) : 0;
    return perturbation;
}

// GLSL ES 3.00, section 4.5.1, asks no more of mediump than a float of 16 bits has.
void pt_plan_halves_round(int number, const PtFreedoms *freedoms, int suspect_count,
                          PtRound *round) {
    (void)number, (void)suspect_count;
    PtDerivatives lines = freedoms->driver->derivatives;
    round->cause = PT_EXPLAINED_BY_ARITHMETIC;
    round->count = 0;
    for (int i = 0; freedoms->has_mediump && i < 2; i++) {
        put(round,
            (PtPerturbation){
                .halves = true, .fuses = i == 1, .derivatives = lines, .lod_derivatives = lines});
    }
}

void pt_plan_sampling_round(const PtFreedoms *freedoms, PtRound *round) {
    PtRandom random = {.seed = 1};
    round->cause = PT_EXPLAINED_BY_FILTERING;
    round->count = 0;
    for (uint32_t i = 1; freedoms->samples && i <= MIXED_RUNS; i++) {
        put(round, sampled_at_random(freedoms, 2 * i, &random));
        round->perturbations[i - 1].halves = freedoms->has_mediump && i % 4 != 0;
    }
}

// Everything at once, anywhere inside the range of each.
static void list_mixed(PtRound *round, const PtFreedoms *freedoms, uint32_t first, uint32_t count) {
    PtRandom random = {.seed = first};
    for (uint32_t i = first; i < first + count; i++) {
        // Of every five runs, three shift the vertices. One of those snaps them, and so does one
        // other, since what arithmetic has moved may then cross to the next point of the grid.
        bool shifts = freedoms->rasterizes && i % 5 >= 2;
        bool snaps = freedoms->rasterizes && (i % 5 == 1 || i % 5 == 4);
        float reach = shifts ? ldexpf(1, -freedoms->driver->subpixel_bits) : 0;
        PtPerturbation perturbation = sampled_at_random(freedoms, i, &random);
        perturbation.interprets = true;
        perturbation.fuses = i % 4 < 2;
        perturbation.halves = freedoms->has_mediump && i % 7 > 2;
        perturbation.noise = NOISY_RUNS + i;
        perturbation.shift.x = pt_random(&random, -reach, reach);
        perturbation.shift.y = pt_random(&random, -reach, reach);
        perturbation.value_shift = perturbation.shift;
        if (snaps) {
            perturbation.subpixel_bits = freedoms->driver->subpixel_bits;
            perturbation.value_bits = freedoms->driver->stated_bits;
        }
        perturbation.blend_rounding = pt_random(&random, -EITHER_NEIGHBOUR, EITHER_NEIGHBOUR);
        put(round, perturbation);
    }
}

static void list_derivatives(PtRound *round, const PtFreedoms *freedoms) {
    const PtDriver *driver = freedoms->driver;
    for (int i = 1; freedoms->takes_derivatives && i < 9; i++) {
        PtDerivatives lines = {(PtQuadLine)(i % 3), (PtQuadLine)(i / 3)};
        if (!driver->is_measured ||
            (lines.row == driver->derivatives.row && lines.column == driver->derivatives.column)) {
            put(round, (PtPerturbation){.derivatives = lines, .lod_derivatives = lines});
        }
    }
    // The driver was measured in a texture, and may hold a window either way up.
    for (int i = 0; freedoms->takes_derivatives && freedoms->is_window && i < 4; i++) {
        PtDerivatives lines = driver->derivatives;
        lines.row = lines.row == PT_OWN_LINE ? PT_OWN_LINE : PT_EVEN_LINE + i % 2;
        put(round, (PtPerturbation){
                       .derivatives = lines, .lod_derivatives = lines, .shifts_quads = i / 2});
    }
}

// Two late rounds try subpixels again. One has a finer grid of shifts, since a distant texture
// without mipmaps can have a whole texel between two coarse shifts. The other jitters the corners
// of clipped triangles: a driver may take their coverage from the polygon that is left, and their
// values from the whole triangle, each snapped by itself. They are costly, so they run only when
// few suspects are left. So do all that follow, which are more of everything at once.
//
// Returns the cause that the round tests.
static PtClass list_round(int number, const PtFreedoms *freedoms, bool are_few, PtRound *round) {
    switch (number) {
    case PT_DERIVATIVES_ROUND:
        list_derivatives(round, freedoms);
        return PT_EXPLAINED_BY_DERIVATIVES;
    case PT_FILTERING_ROUND:
        list_filtering(round, freedoms);
        return PT_EXPLAINED_BY_FILTERING;
    case PT_LOD_ROUND:
        list_levels(round, freedoms);
        return PT_EXPLAINED_BY_LOD;
    case PT_SUBPIXELS_ROUND:
        if (freedoms->rasterizes) {
            list_positions(round, freedoms->driver);
            list_other_coverage(round, freedoms);
        }
        return PT_EXPLAINED_BY_SUBPIXELS;
    case PT_DEPTH_ROUND:
        list_depths(round, freedoms);
        return PT_EXPLAINED_BY_DEPTH_TIE;
    case PT_ARITHMETIC_ROUND:
        list_arithmetic(round, NOISY_RUNS);
        return PT_EXPLAINED_BY_ARITHMETIC;
    case PT_MIXED_ROUND:
        list_mixed(round, freedoms, 1, MIXED_RUNS);
        return PT_EXPLAINED_BY_ARITHMETIC;
    case PT_FINE_ROUND:
    case PT_CLIPPING_ROUND:
        if (freedoms->rasterizes && are_few) {
            add_shifts(round, freedoms->driver,
                       number == PT_FINE_ROUND ? SNAPS_NOTHING : SNAPS_COVERAGE, FINE_SIDE);
        }
        return PT_EXPLAINED_BY_SUBPIXELS;
    default:
        if (freedoms->samples && (are_few || number >= PT_ROUNDS)) {
            list_mixed(round, freedoms, 1000 * (uint32_t)number, PT_MAX_PERTURBATIONS);
        }
        return PT_EXPLAINED_BY_FILTERING;
    }
}

void pt_plan_round(int number, const PtFreedoms *freedoms, int suspect_count, PtRound *round) {
    round->count = 0;
    round->cause = list_round(number, freedoms, suspect_count <= FEW_SUSPECTS, round);
    for (int i = 0; number != PT_DERIVATIVES_ROUND && i < round->count; i++) {
        round->perturbations[i].clip_jitter = number == PT_CLIPPING_ROUND ? (uint32_t)i + 1 : 0;
        round->perturbations[i].jitter_bits = freedoms->driver->stated_bits;
        round->perturbations[i].derivatives = freedoms->driver->derivatives;
    }
}

// Round 0 mixes the usual causes, and accounts for nearly every pixel. Its first two perturbations
// move nothing, and only round stores up and down. If few pixels are left, they get the round for
// each cause. If many are, only a few kinds of arithmetic are tried.
void pt_plan_drift_round(int number, const PtFreedoms *freedoms, int suspect_count,
                         PtRound *round) {
    round->count = 0;
    if (number == 0) {
        put(round, (PtPerturbation){0});
        put(round, (PtPerturbation){0});
        list_filtering(round, freedoms);
        list_comparisons(round, freedoms);
        list_levels(round, freedoms);
        add_shifts(round, freedoms->driver, SNAPS_ALL, 3);
        add_shifts(round, freedoms->driver, SNAPS_NOTHING, 2);
    } else if (suspect_count <= FEW_SUSPECTS) {
        pt_plan_round(number, freedoms, suspect_count, round);
    } else if (number == PT_ARITHMETIC_ROUND) {
        list_arithmetic(round, 4);
    }
    for (int i = 0; i < round->count; i++) {
        PtPerturbation *perturbation = &round->perturbations[i];
        float sign = perturbation->levels != 0 && !perturbation->flipped ? perturbation->levels
                     : i & 1                                             ? 1.0f
                                                                         : -1.0f;
        perturbation->store_rounding = copysignf(freedoms->driver->store_rounding, sign);
        perturbation->derivatives = freedoms->driver->derivatives;
    }
}
