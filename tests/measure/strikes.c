// `make measure-strikes`: what a trace and a strike cost a game's loop, beside the cost of moving
// every vertex once.
#include "common/base/clock.h"
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include <pixeltwin/effects.h>

#include <stdio.h>
#include <stdlib.h>

enum { STRIKES = 101 };

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// The lesson's brush, on the lesson's barrel, from all sides.
static void measure(PtPool *pool, float longest_edge, bool keeps_uvs) {
    PtSurface *surface = pt_barrel(pool, 1);
    for (int i = 0; surface && i < surface->part_count; i++) {
        surface->parts[i].has_uvs = keeps_uvs;
    }
    PtCanvas *canvas =
        pt_canvas_create(pool, &(PtCanvasDesc){surface, .longest_edge = longest_edge});
    PtBackend *cpu = pt_cpu_backend(pool, NULL);
    PtDeformable *barrel = pt_deformable_create(pool, "barrel", canvas, cpu);
    PtDeformer hammer = {pt_brush_create(pool, PT_BRUSH_CRUMPLE, 1), 0.2f, .strength_m = 0.01f};
    PtFrame *frame = pt_frame_create(pool);
    PtRandom random = {.seed = 1};
    double times_ms[STRIKES];
    for (int i = 0; i < STRIKES && !pt_error(pool); i++) {
        float angle = pt_random(&random, 0, 2 * PT_PI);
        vec3 inwards = vec3(-sinf(angle), 0, -cosf(angle));
        PtRay ray = {sub(vec3(0, pt_random(&random, 0.1f, 0.8f), 0), inwards), inwards};
        PtHit hit;
        double start_ms = pt_clock_ms();
        if (!pt_deformables_trace(&barrel, 1, ray, INFINITY, &hit) ||
            pt_deformable_strike(&hit, &hammer, scale(inwards, 14)) == 0) {
            pt_fail(pool, "a shot made no dent");
        }
        pt_frame_reset(frame);
        pt_deformable_describe_stamps(barrel, frame);
        times_ms[i] = pt_clock_ms() - start_ms;
    }
    double start_ms = pt_clock_ms();
    if (pt_error(pool) || !pt_deformable_capture(barrel, cpu, pool)) {
        return;
    }
    double whole_ms = pt_clock_ms() - start_ms;
    qsort(times_ms, STRIKES, sizeof *times_ms, compare_times);
    printf("%10d %10s %6d %10.2f %10.2f %10.2f\n", canvas->fine->triangle_count,
           keeps_uvs ? "its own" : "generated", canvas->atlas.resolution, times_ms[STRIKES / 2],
           times_ms[STRIKES * 9 / 10], times_ms[STRIKES / 2] / whole_ms);
}

int main(void) {
    PtPool *pool = pt_pool_create(NULL);
    printf("%10s %10s %6s %10s %10s %10s\n", "triangles", "UVs", "mask", "median ms", "90% ms",
           "of whole");
    for (int i = 0; i < 4; i++) {
        measure(pool, i < 2 ? 0.0345f : 0.0112f, i % 2 == 0);
    }
    int status = pt_error(pool) ? 2 : 0;
    fputs(status ? pt_error(pool) : "", stderr);
    pt_pool_destroy(pool);
    return status;
}
