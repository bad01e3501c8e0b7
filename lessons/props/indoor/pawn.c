#include "lessons/props/indoor/pawn.h"

#include "common/maths/glsl.h"
#include "lessons/props/modelling/lathe.h"

enum { SEGMENTS = 28, HEAD_RINGS = 10 };

PtSurface *pt_pawn(PtPool *pool) {
    static const vec2 FOOT[] = {
        {0.28f, 0}, {0.295f, 0.04f}, {0.285f, 0.09f}, {0.25f, 0.12f}, {0.21f, 0.135f}};
    static const vec2 STEM[] = {{0.21f, 0.135f}, {0.22f, 0.165f}, {0.20f, 0.2f},  {0.15f, 0.25f},
                                {0.11f, 0.34f},  {0.085f, 0.46f}, {0.075f, 0.59f}};
    static const vec2 COLLAR[] = {
        {0.075f, 0.59f}, {0.15f, 0.60f}, {0.175f, 0.62f}, {0.15f, 0.645f}, {0.07f, 0.675f}};
    vec2 head[HEAD_RINGS + 1];
    for (int i = 0; i <= HEAD_RINGS; i++) {
        float from_top = 2.8f * (float)(HEAD_RINGS - i) / HEAD_RINGS;
        head[i] = vec2(0.175f * sinf(from_top), 0.825f + 0.175f * cosf(from_top));
    }
    const PtLatheRun runs[] = {
        {PT_OUTLINE(FOOT)}, {PT_OUTLINE(STEM)}, {PT_OUTLINE(COLLAR)}, {PT_OUTLINE(head)}};
    return pt_lathe(pool, runs, PT_COUNT(runs), SEGMENTS);
}
