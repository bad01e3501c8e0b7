// The barrel's paint, and what the years have done to it. Colours are gamma-encoded.
#include "lessons/props/modelling/lathe_paint.h"
#include "lessons/props/targets/barrel.h"
#include "lessons/props/targets/barrel_label.h"
#include "lessons/props/textures/mottle.h"

#define BAND_MIDDLE_M ((PT_LOWER_HOOP_M + PT_UPPER_HOOP_M) / 2)
#define BAND_REACH_M 0.116f
#define UNDER_RIM_M (PT_BARREL_HEIGHT_M - 0.025f)

enum { PICTURE_SIZE = 896 };

static const vec3 RED = {0.70f, 0.20f, 0.12f};
static const vec3 CREAM = {0.80f, 0.76f, 0.66f};
static const vec3 RUST = {0.35f, 0.17f, 0.11f};
static const vec3 STAIN = {0.70f, 0.52f, 0.36f}; // it tints what is under it
static const vec3 STEEL = {0.54f, 0.52f, 0.50f};
static const vec3 GRIME = {0.25f, 0.20f, 0.16f};

typedef struct Materials {
    const PtMottle *mottle;
    const PtImage *lettering;
} Materials;

// Paint chips where `wear` is high: first down to rust, and then to steel that is rubbed bare.
static vec3 chip(vec3 color, float wear) {
    if (wear < 0.27f) {
        return color;
    }
    color = mix(color, RUST, smoothstep(0.27f, 0.37f, wear));
    return mix(color, STEEL, smoothstep(0.39f, 0.52f, wear));
}

// 1 on the hoops and rims, which take the knocks, and 0 on the wall.
static float exposure_at(float height_m) {
    float from_middle = fabsf(height_m - BAND_MIDDLE_M);
    return pt_near(from_middle, PT_UPPER_HOOP_M - BAND_MIDDLE_M, 0.016f) +
           smoothstep(0.405f, 0.435f, from_middle);
}

// Rain carries rust down from the rim and the hoops: 1 just under them, and fading from there.
static float wetness_at(float height_m) {
    float source_m = height_m < PT_LOWER_HOOP_M   ? PT_LOWER_HOOP_M
                     : height_m < PT_UPPER_HOOP_M ? PT_UPPER_HOOP_M
                                                  : PT_BARREL_HEIGHT_M;
    float below_m = source_m - height_m;
    return min(below_m / 0.01f, 1 - below_m / 0.27f);
}

static vec3 paint_side(const void *context, PtPaintPoint spot) {
    const Materials *materials = context;
    float broad = pt_mottle(materials->mottle, spot.flat_m, 1, 1);
    float fine = pt_mottle(materials->mottle, spot.flat_m, 5, 7);
    float streaks = pt_mottle(materials->mottle, spot.flat_m, 5, 0.15f);

    vec3 color = RED;
    vec2 on_band = vec2(spot.flat_m.x, spot.height_m - BAND_MIDDLE_M);
    float band = smoothstep(0.0022f, -0.0022f, fabsf(on_band.y) - BAND_REACH_M);
    if (band > 0) {
        color = mix(color, pt_barrel_label(materials->lettering, on_band, CREAM), band);
    }
    color = scale(color, 1 + 0.12f * broad + 0.04f * fine);

    float wetness = wetness_at(spot.height_m);
    float run = smoothstep(0.29f, 0.52f, streaks + 0.5f * broad + 0.22f * wetness);
    color = mix(color, mul(color, STAIN), 0.65f * run * clamp(2 * wetness, 0, 1));
    color = chip(color, 0.7f * fine + 0.45f * broad + 0.39f * exposure_at(spot.height_m));

    float splashes = smoothstep(0.17f, -0.02f, spot.height_m - 0.16f * broad - 0.07f * fine);
    float crevice = pt_near(spot.height_m, UNDER_RIM_M, 0.012f);
    return mix(color, GRIME, 0.6f * splashes + 0.35f * crevice);
}

// Water stands along the rim and around the bungs.
static vec3 paint_lid(const void *context, PtPaintPoint spot) {
    const Materials *materials = context;
    float broad = pt_mottle(materials->mottle, spot.flat_m, 2, 2);
    float fine = pt_mottle(materials->mottle, spot.flat_m, 6, 6);
    float to_bung_m = min(distance(spot.flat_m, PT_BUNG_PLACE_M) - 0.038f,
                          distance(spot.flat_m, PT_VENT_PLACE_M) - 0.023f);
    float to_edge_m = min(PT_BARREL_LID_RADIUS_M - length(spot.flat_m), to_bung_m);
    float damp = smoothstep(0.045f, -0.005f, to_edge_m - 0.09f * broad - 0.03f * fine);

    vec3 color = scale(RED, 1 + 0.12f * broad + 0.04f * fine);
    color = mix(chip(color, 0.7f * fine + 0.45f * broad), RUST, 0.7f * damp);
    return mix(color, GRIME, 0.6f * smoothstep(0.01f, 0, to_edge_m));
}

static vec3 paint_bottom(const void *context, PtPaintPoint spot) {
    const Materials *materials = context;
    return mix(RED, GRIME, 0.6f + 0.6f * pt_mottle(materials->mottle, spot.flat_m, 3, 3));
}

static vec3 paint_bung(const void *context, PtPaintPoint spot) {
    const Materials *materials = context;
    float fine = pt_mottle(materials->mottle, spot.flat_m, 6, 6);
    float hollow = smoothstep(0.028f, 0.012f, length(spot.flat_m));
    return mix(scale(STEEL, 1.2f), GRIME, 0.1f + 0.5f * hollow + 0.5f * fine);
}

PtBitmap *pt_barrel_picture(PtPool *pool, const PtBarrelRuns *runs, uint32_t seed) {
    PtMottle *mottle = pt_mottle_create(pool, PT_BARREL_GIRTH_M, seed);
    PtImage *lettering = pt_barrel_lettering(pool);
    PtBitmap *picture = mottle && lettering ? pt_primed_picture(pool, PICTURE_SIZE, RUST) : NULL;
    if (picture) {
        Materials materials = {mottle, lettering};
        pt_lathe_paint(picture, &runs->side, paint_side, &materials);
        pt_lathe_paint(picture, &runs->lid, paint_lid, &materials);
        pt_lathe_paint(picture, &runs->bottom, paint_bottom, &materials);
        pt_lathe_paint(picture, &runs->bung, paint_bung, &materials);
        pt_lathe_paint(picture, &runs->vent, paint_bung, &materials);
    }
    pt_free(lettering);
    pt_free(mottle);
    return picture;
}
