// What book/programs/cube.c draws with OpenGL's own calls, described as a frame: a chequered cube,
// drawn into a texture, which is then the picture on a larger cube.
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/lesson.h"
#include "shaders/pipeline/card.h"

typedef struct {
    float depth_test, cull, border, distance;
} Params;

static const PtParam PARAMS[] = {
    {PT_SWITCH(Params, depth_test, 1),
     .help = "glEnable(GL_DEPTH_TEST); off lets the last face win"},
    {PT_SWITCH(Params, cull, 0), .help = "on is glCullFace(GL_FRONT), which leaves the insides"},
    {PT_NUMBER(Params, border, 0, 0, 0.2f), .help = "a white line round each face"},
    {PT_NUMBER(Params, distance, 5, -5, 25), .help = "of the cubes ahead; the far plane is at 20"},
};

enum { INNER_SIZE = 256, FACES = 6 };

static const vec4 TINTS[FACES] = {{1, 1, 1, 1},          {1, 0.8f, 0.6f, 1},    {0.7f, 1, 0.7f, 1},
                                  {0.6f, 0.7f, 0.9f, 1}, {0.8f, 0.7f, 0.9f, 1}, {1, 1, 0.7f, 1}};

typedef struct {
    PtTexture *checker, *inner, *inner_depth;
} State;

static void create(PtRun *run) {
    State *state = run->state;
    static const uint8_t TEXELS[4][4] = {
        {230, 80, 40, 255}, {255, 240, 200, 255}, {255, 240, 200, 255}, {230, 80, 40, 255}};
    state->checker = pt_texture_create(
        run->pool,
        &(PtTextureDesc){
            .name = "checker", .width = 2, .height = 2, .filter = PT_NEAREST, .pixels = TEXELS});
    PtTextureDesc inner = {.name = "inner", .width = INNER_SIZE, .height = INNER_SIZE};
    state->inner = pt_texture_create(run->pool, &inner);
    inner.name = "inner-depth";
    inner.format = PT_DEPTH32F;
    state->inner_depth = pt_texture_create(run->pool, &inner);
}

// Each face is the same square, moved out along z and then turned to its side.
static void draw_cube(const PtRun *run, PtFrame *frame, PtTexture *picture, float aspect,
                      float angle) {
    const Params *params = run->params;
    PtMat4 cube = pt_compose(pt_perspective(radians(45.0f), aspect, 1, 20),
                             pt_compose(pt_translation(vec3(0, 0, -params->distance)),
                                        pt_rotation(normalize(vec3(1, 1.5f, 0)), angle)));
    for (int face = 0; face < FACES; face++) {
        PtMat4 side = face < 4 ? pt_rotation(vec3(0, 1, 0), (float)face * PT_PI / 2)
                               : pt_rotation(vec3(1, 0, 0), ((float)face - 4.5f) * PT_PI);
        PtCardUniforms uniforms = {
            pt_compose(cube, pt_compose(side, pt_translation(vec3(0, 0, 1)))), TINTS[face],
            params->border};
        pt_draw(frame, &(PtDraw){.shader = &pt_card_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {picture},
                                 .cull = params->cull ? PT_CULL_FRONT : PT_CULL_NONE,
                                 .depth.test = params->depth_test ? PT_LESS : PT_ALWAYS});
    }
}

static void describe(PtRun *run, PtFrame *frame) {
    const State *state = run->state;
    float angle = 0.3f + run->time_s + 0.1f * pt_unit_float(pt_hash(run->options.seed));
    pt_pass(frame, &(PtPass){.name = "inner",
                             .color[0] = {state->inner, .clear_color = {0.25f, 0.55f, 0.8f, 1}},
                             .depth = {.texture = state->inner_depth}});
    draw_cube(run, frame, state->checker, 1, -angle);
    pt_pass(frame, &(PtPass){.name = "window",
                             .color[0] = {run->screen, .clear_color = {0.11f, 0.12f, 0.15f, 1}},
                             .depth = {.texture = run->depth}});
    draw_cube(run, frame, state->inner, (float)run->options.width / (float)run->options.height,
              angle);
}

const PtLesson pt_opengl_lesson = {
    .name = "opengl",
    .title = "The calls themselves",
    .controls = "Each slider stands for a call, or an argument, of the chapter's program.",
    PT_PARAMS(Params, PARAMS),
    .state_size = sizeof(State),
    .best_frame = 30,
    .create = create,
    .describe = describe,
};
