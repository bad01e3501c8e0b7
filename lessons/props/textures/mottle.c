#include "lessons/props/textures/mottle.h"

#include "common/maths/noise.h"

enum { BLOTCHES = 8, OCTAVES = 4 };

PtMottle *pt_mottle_create(PtPool *pool, float width_m, uint32_t seed) {
    PtMottle *mottle = PT_NEW(pool, PtMottle, 1);
    if (!mottle) {
        return NULL;
    }
    mottle->cells_per_m = PT_MOTTLE_SIZE / width_m;
    for (int y = 0; y <= PT_MOTTLE_SIZE; y++) {
        for (int x = 0; x <= PT_MOTTLE_SIZE; x++) {
            vec2 point = scale(vec2(x, y), (float)BLOTCHES / PT_MOTTLE_SIZE);
            mottle->cells[y][x] = pt_fractal_noise(point, BLOTCHES, OCTAVES, seed) - 0.5f;
        }
    }
    return mottle;
}
