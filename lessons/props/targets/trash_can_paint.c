// The trash can's galvanized steel. Colours are gamma-encoded.
#include "lessons/props/modelling/lathe_paint.h"
#include "lessons/props/targets/trash_can.h"
#include "lessons/props/textures/mottle.h"

enum { PICTURE_SIZE = 768 };

static const vec3 ZINC = {0.54f, 0.575f, 0.61f};
static const vec3 RUST = {0.39f, 0.26f, 0.18f};
static const vec3 GRIME = {0.25f, 0.24f, 0.22f};

// Zinc sets in flat crystals of different brightness. Two layers of noise, each cut into light and
// dark, overlap in patches that look much like them.
static vec3 zinc_at(const PtMottle *mottle, vec2 point_m) {
    vec2 elsewhere_m = vec2(point_m.x + point_m.y, point_m.y + 0.37f);
    float crystals = smoothstep(-0.04f, 0.04f, pt_mottle(mottle, point_m, 7, 7)) -
                     smoothstep(-0.04f, 0.04f, pt_mottle(mottle, elsewhere_m, 6, 8));
    return scale(ZINC, 1 + 0.045f * crystals);
}

static vec3 paint_side(const void *context, PtPaintPoint spot) {
    const PtMottle *mottle = context;
    float broad = pt_mottle(mottle, spot.flat_m, 2, 1.5f);
    float streaks = pt_mottle(mottle, spot.flat_m, 4, 0.3f);
    vec3 color = scale(zinc_at(mottle, spot.flat_m), 1 + 0.12f * broad + 0.14f * streaks);

    // Dirt stays where nothing rubs it off: in the flutes, and beside every ridge.
    float flutes = fabsf(spot.flat_m.x) * (PT_FLUTE_COUNT / PT_CAN_GIRTH_M);
    float groove = pt_near(fract(flutes), 0.5f, 0.4f) * pt_fluting_at(spot.height_m);
    float sheltered = 0.35f * pt_near(spot.height_m, PT_CAN_RIM_M, 0.025f) +
                      0.5f * pt_near(spot.height_m, PT_CAN_RIM_M + 0.014f, 0.006f) +
                      0.3f * pt_near(spot.height_m, PT_CAN_BEAD_M - 0.011f, 0.008f) +
                      0.25f * pt_near(spot.height_m, PT_CAN_FOOT_M, 0.01f);
    float splashes = smoothstep(0.18f, -0.04f, spot.height_m - 0.15f * broad - 0.1f * streaks);
    color = mix(color, GRIME, 0.3f * groove + sheltered + 0.4f * splashes);
    float damp = smoothstep(0.03f, -0.02f, spot.height_m - 0.08f * broad - 0.06f * streaks);
    return mix(color, RUST, 0.8f * damp);
}

static vec3 paint_lid(const void *context, PtPaintPoint spot) {
    const PtMottle *mottle = context;
    float broad = pt_mottle(mottle, spot.flat_m, 2, 2);
    float from_middle_m = length(spot.flat_m);
    float steps = pt_near(from_middle_m, 0.123f, 0.013f) + pt_near(from_middle_m, 0.197f, 0.013f);
    vec3 color = scale(zinc_at(mottle, spot.flat_m), 1 + 0.14f * broad);
    return mix(color, GRIME, steps * (0.35f + 0.6f * broad));
}

static vec3 paint_bottom(const void *context, PtPaintPoint spot) {
    return mix(GRIME, RUST, 0.5f + pt_mottle(context, spot.flat_m, 3, 3));
}

// Hands polish the middle, and the ends rust.
static vec3 paint_handle(const void *context, PtPaintPoint spot) {
    float age = smoothstep(0.04f, 0.1f, fabsf(spot.flat_m.y));
    return mix(zinc_at(context, spot.flat_m), RUST, 0.7f * age);
}

PtBitmap *pt_trash_can_picture(PtPool *pool, const PtCanRuns *runs, uint32_t seed) {
    PtMottle *mottle = pt_mottle_create(pool, PT_CAN_GIRTH_M, seed);
    PtBitmap *picture = mottle ? pt_primed_picture(pool, PICTURE_SIZE, ZINC) : NULL;
    if (picture) {
        pt_lathe_paint(picture, &runs->side, paint_side, mottle);
        pt_lathe_paint(picture, &runs->lid, paint_lid, mottle);
        pt_lathe_paint(picture, &runs->bottom, paint_bottom, mottle);
        for (int i = 0; i < PT_HANDLE_COUNT; i++) {
            pt_lathe_paint(picture, &runs->handles[i], paint_handle, mottle);
        }
    }
    pt_free(mottle);
    return picture;
}
