#include "common/maths/glsl.h"
#include "lessons/props/modelling/lathe.h"
#include <pixeltwin/effects/mesh.h>

enum { RINGS = 9, SEGMENTS = 16 };

PtSurface *pt_ball(PtPool *pool, PtVec3 color) {
    vec2 outline[RINGS + 1];
    for (int i = 0; i <= RINGS; i++) {
        float angle = PT_PI * (float)i / RINGS;
        outline[i] = vec2(i % RINGS ? sinf(angle) : 0, -cosf(angle));
    }
    PtLatheRun run = {outline, RINGS + 1, .uv_low = {0.02f, 0.02f}, .uv_high = {0.98f, 0.98f}};
    PtSurface *ball = pt_lathe(pool, &run, 1, SEGMENTS);
    if (ball) {
        ball->parts[0].base_color = color;
    }
    return ball;
}
