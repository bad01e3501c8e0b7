// One fragment shader over the whole picture: no mesh, no camera and no texture.
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/lesson.h"
#include "shaders/pipeline/sunset.h"

typedef struct {
    float show, sun_radius, edge_width;
} Params;

static const PtParam PARAMS[] = {
    {PT_CHOICE(Params, show, PT_SHOW_PICTURE, "picture", "coordinates", "distance"),
     .help = "each pixel's place as a colour, or its distance from the boat"},
    {PT_NUMBER(Params, sun_radius, 0.42f, 0.05f, 1), .help = "where the picture is 2 high"},
    {PT_NUMBER(Params, edge_width, 1, 0.01f, 40), .help = "of every outline, in pixels"},
};

typedef struct {
    vec2 sun;
} State;

static void create(PtRun *run) {
    PtRandom random = {.seed = run->options.seed};
    ((State *)run->state)->sun = vec2(pt_random(&random, 0.4f, 0.9f), 0);
}

static void step(PtRun *run) {
    float aspect = (float)run->options.width / (float)run->options.height;
    if (run->input.held) {
        ((State *)run->state)->sun = mul(run->input.pointer, vec2(aspect, 1));
    }
}

static void describe(PtRun *run, PtFrame *frame) {
    const Params *params = run->params;
    PtSunsetUniforms uniforms = {.size = vec2(run->options.width, run->options.height),
                                 .sun = ((const State *)run->state)->sun,
                                 .sun_radius = params->sun_radius,
                                 .edge_width = params->edge_width,
                                 .time = run->time_s,
                                 .show = (int)params->show};
    pt_pass(frame, &(PtPass){.name = "sunset", .color[0] = {.texture = run->screen}});
    pt_draw(frame, &(PtDraw){.shader = &pt_sunset_shader, .uniforms = PT_BYTES(uniforms)});
}

const PtLesson pt_first_shader_lesson = {
    .name = "first-shader",
    .title = "A function from a pixel to a colour",
    .controls = "Drag the sun.",
    .takes_drags = true,
    PT_PARAMS(Params, PARAMS),
    .state_size = sizeof(State),
    .best_frame = 30,
    .create = create,
    .step = step,
    .describe = describe,
};
