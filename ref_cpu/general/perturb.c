// Moves vertices as another rasterizer might, for the verifier's reruns.
#include "common/maths/random.h"
#include "ref_cpu/general/general.h"

static vec2 snap(vec2 point, int bits) {
    float steps = (float)(1 << bits);
    return scale(vec2(rintf(point.x * steps), rintf(point.y * steps)), 1 / steps);
}

// A draw with no fill rule is left alone. A shift would take its edges off the pixel centres, and
// so hide the very fault that it is there to show.
void pt_perturb_position(const PtCpuDraw *draw, PtWindowPoint *point) {
    const PtPerturbation *how = &draw->pass->perturbation;
    if (draw->call->state.no_fill_rule) {
        return;
    }
    vec2 exact = vec2(point->x, point->y);
    vec2 covering =
        snap(add(exact, how->shift), how->subpixel_bits ? how->subpixel_bits : PT_SUBPIXEL_BITS);
    vec2 values = add(exact, how->value_shift);
    values = how->value_bits ? snap(values, how->value_bits) : values;
    point->x = values.x;
    point->y = values.y;
    point->grid =
        (PtGridPoint){(int32_t)(covering.x * PT_SUBPIXELS), (int32_t)(covering.y * PT_SUBPIXELS)};
}

// Moves the place that values are interpolated from by up to a step of the grid, and leaves
// coverage as it is. The shift goes by the corner's place, so neighbours that share it move it
// alike.
void pt_jitter_clipped_corner(const PtCpuDraw *draw, PtWindowPoint *point) {
    uint32_t place = pt_hash((uint32_t)point->grid.x) + (uint32_t)point->grid.y;
    PtRandom random = {.seed = pt_hash(place) + draw->pass->perturbation.clip_jitter};
    float step = ldexpf(1, -draw->pass->perturbation.jitter_bits);
    point->x += pt_random(&random, -step, step);
    point->y += pt_random(&random, -step, step);
}
