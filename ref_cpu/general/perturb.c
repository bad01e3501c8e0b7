// Moves vertices as another rasterizer might, for the verifier's reruns.
#include "common/maths/random.h"
#include "ref_cpu/general/general.h"

// A draw with no fill rule is left alone. A shift would take its edges off the pixel centres, and
// so hide the very fault that it is there to show.
static float steps_per_pixel(const PtCpuDraw *draw) {
    int bits = draw->pass->perturbation.subpixel_bits;
    bool is_ours = bits == 0 || draw->call->state.no_fill_rule;
    return is_ours ? PT_SUBPIXELS : (float)(1 << min(bits, (int)PT_SUBPIXEL_BITS));
}

void pt_perturb_position(const PtCpuDraw *draw, PtWindowPoint *point) {
    const PtPerturbation *perturbation = &draw->pass->perturbation;
    if (perturbation->shift.x == 0 && perturbation->shift.y == 0 && !perturbation->subpixel_bits &&
        !perturbation->snapped_values) {
        return;
    }
    vec2 shift = draw->call->state.no_fill_rule ? vec2(0) : perturbation->shift;
    vec2 exact = add(vec2(point->x, point->y), shift);
    vec2 steps = scale(exact, steps_per_pixel(draw));
    vec2 snapped = scale(vec2(rintf(steps.x), rintf(steps.y)), 1 / steps_per_pixel(draw));
    point->x = perturbation->snapped_values ? snapped.x : exact.x;
    point->y = perturbation->snapped_values ? snapped.y : exact.y;
    point->grid =
        (PtGridPoint){(int32_t)(snapped.x * PT_SUBPIXELS), (int32_t)(snapped.y * PT_SUBPIXELS)};
}

// Moves the place that values are interpolated from by up to a step of the grid, and leaves
// coverage as it is. The shift goes by the corner's place, so neighbours that share it move it
// alike.
void pt_jitter_clipped_corner(const PtCpuDraw *draw, PtWindowPoint *point) {
    uint32_t place = pt_hash((uint32_t)point->grid.x) + (uint32_t)point->grid.y;
    PtRandom random = {.seed = pt_hash(place) + draw->pass->perturbation.clip_jitter};
    point->x += pt_random(&random, -1, 1) / steps_per_pixel(draw);
    point->y += pt_random(&random, -1, 1) / steps_per_pixel(draw);
}
