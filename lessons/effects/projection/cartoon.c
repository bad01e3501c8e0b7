#include "lessons/effects/projection/cartoon.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "shaders/slide/cartoon.h"

enum { WIDTH = 480, HEIGHT = 360, BOUNCES = 4 };

#define BALL_RADIUS 0.14f
#define GROUND 0.06f

PtTexture *pt_cartoon_target(PtPool *pool) {
    return pt_texture_create(pool,
                             &(PtTextureDesc){.name = "cartoon", .width = WIDTH, .height = HEIGHT});
}

static vec2 turn_of(float turns) {
    return vec2(cosf(2 * PT_PI * turns), sinf(2 * PT_PI * turns));
}

// From 0 to 1 through the loop, in whole frames.
static float phase_at(float time_s) {
    // The hundredth keeps a time that was rounded down from falling into the frame before.
    float frames = floorf(time_s * PT_CARTOON_FRAMES_PER_SECOND + 0.01f);
    return fmodf(frames, PT_CARTOON_FRAMES) / PT_CARTOON_FRAMES;
}

void pt_cartoon_draw(PtTexture *target, PtFrame *frame, float time_s, uint32_t seed) {
    PtRandom random = {.seed = seed};
    float sun_x = pt_random(&random, 0.75f, 1);
    float phase = fract(phase_at(time_s) + pt_random(&random, 0, 1));
    float hop = fract(phase * BOUNCES);
    float height = 4 * hop * (1 - hop);
    float squash = 1 + 0.25f * smoothstep(0.25f, 0, height);
    vec2 radii = vec2(BALL_RADIUS * squash, BALL_RADIUS / squash);
    PtCartoonUniforms uniforms = {
        .sun = vec2(sun_x, 0.62f),
        .sun_turn = turn_of(phase),
        .ball = vec2(0.52f + 0.3f * turn_of(phase).y, GROUND + radii.y + 0.45f * height),
        .ball_turn = turn_of(3 * phase),
        .ball_radii = radii,
        .scroll = phase,
        .pixel = 1 / (float)pt_texture_desc(target)->height};
    pt_pass(frame, &(PtPass){.name = "cartoon", .color[0] = {.texture = target}});
    pt_draw(frame, &(PtDraw){.shader = &pt_cartoon_shader, .uniforms = PT_BYTES(uniforms)});
}
