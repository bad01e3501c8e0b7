// A chart of balls under two lamps: plastic above and metal below, rougher towards the right.
#include "common/base/c_locale.h"
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/lesson.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "shaders/pipeline/brdf.h"

typedef struct {
    float model, brightness, back_light, ambient, tone_map, srgb, sides;
} Params;

static const PtParam PARAMS[] = {
    {PT_CHOICE(Params, model, PT_GGX, "lambert", "blinn-phong", "ggx"),
     .help = "of how a surface reflects"},
    {PT_NUMBER(Params, brightness, 1, 0, 8), .help = "of the lamp in front"},
    {PT_NUMBER(Params, back_light, 1, 0, 8), .help = "the brightness of the lamp behind"},
    {PT_NUMBER(Params, ambient, 0.12f, 0, 1), .help = "light from all round"},
    {PT_SWITCH(Params, tone_map, 1), .help = "off cuts light off at 1"},
    {PT_SWITCH(Params, srgb, 1), .help = "off sends linear light to the screen as it is"},
    {PT_WHOLE(Params, sides, 64, 6, 64), .help = "round a ball", .restarts = true},
};

enum { COLUMNS = 4 };

static const float ROUGHNESSES[COLUMNS] = {0.2f, 0.35f, 0.5f, 0.8f};
static const vec3 PLASTIC = {0.6f, 0.04f, 0.03f}, METAL = {1, 0.58f, 0.16f};
static const float SPACING = 2.3f;

typedef struct {
    PtMesh *ball;
} State;

static void create(PtRun *run) {
    PtMeshBuilder builder = pt_mesh_builder(run->pool);
    builder.sides = (int)((const Params *)run->params)->sides;
    pt_builder_ball(&builder, vec3(0), vec3(1));
    PtSurface *ball = pt_builder_finish(&builder);
    ((State *)run->state)->ball = ball ? pt_surface_mesh(run->pool, "ball", ball) : NULL;
}

static PtBrdfUniforms scene_uniforms(const PtRun *run) {
    const Params *params = run->params;
    PtCamera camera = pt_run_camera(run);
    float swing = sinf(0.8f * run->time_s + pt_unit_float(pt_hash(run->options.seed)));
    return (PtBrdfUniforms){.view_projection = pt_compose(camera.projection, camera.view),
                            .light_positions = {{-12 * swing, 9, 12, 1}, {16, 4, -14, 1}},
                            .light_colors = {scale(vec4(1300, 1250, 1150, 0), params->brightness),
                                             scale(vec4(700, 1000, 1600, 0), params->back_light)},
                            .eye = camera.eye,
                            .ambient = params->ambient,
                            .model = (int)params->model,
                            .tone_maps = (int)params->tone_map,
                            .encodes = (int)params->srgb};
}

static void label(const PtRun *run, const PtBrdfUniforms *ball) {
    vec4 clip =
        pt_mat4_times_vec4(ball->view_projection, vec4(sub(ball->centre, vec3(0, 1.45f, 0)), 1));
    if (fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w) {
        char text[32];
        pt_snprintf(text, sizeof text, "roughness %g", ball->roughness);
        pt_overlay_label(run->overlay, (int)((clip.x / clip.w + 1) / 2 * (float)run->options.width),
                         (int)((clip.y / clip.w + 1) / 2 * (float)run->options.height), text);
    }
}

static void describe(PtRun *run, PtFrame *frame) {
    pt_pass(frame, &(PtPass){.name = "balls",
                             .color[0] = {run->screen, .clear_color = {0.11f, 0.12f, 0.15f, 1}},
                             .depth = {.texture = run->depth}});
    PtBrdfUniforms uniforms = scene_uniforms(run);
    for (int i = 0; i < 2 * COLUMNS; i++) {
        bool is_metal = i >= COLUMNS;
        uniforms.centre =
            scale(vec3((float)(i % COLUMNS) - 1.5f, is_metal ? -0.5f : 0.5f, 0), SPACING);
        uniforms.roughness = ROUGHNESSES[i % COLUMNS];
        uniforms.paint = is_metal ? METAL : PLASTIC;
        uniforms.metallic = is_metal;
        pt_draw(frame, &(PtDraw){.shader = &pt_brdf_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .mesh = ((const State *)run->state)->ball,
                                 .cull = PT_CULL_BACK});
        if (is_metal) {
            label(run, &uniforms);
        }
    }
    pt_pass(frame, &(PtPass){.name = "labels", .color[0] = {run->screen, .load = PT_KEEP}});
    pt_overlay_draw(run->overlay, frame);
}

const PtLesson pt_lighting_lesson = {
    .name = "lighting",
    .title = "From Lambert to GGX",
    .controls = "Drag to go round the balls. The highlights move with you, and the shading stays.",
    PT_PARAMS(Params, PARAMS),
    .state_size = sizeof(State),
    .best_frame = 30,
    .orbit = {{0, -0.15f, 0}, 10.2f, 0, 1},
    .create = create,
    .describe = describe,
};
