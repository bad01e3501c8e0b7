// A cottage and its garden in a low sun. The scene is drawn twice: from the sun, for depth alone,
// and then from the camera.
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/engine/overlay/inset.h"
#include "lessons/lesson.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/props/outdoor/cottage.h"
#include "shaders/pipeline/shadowed.h"
#include "shaders/pipeline/solid.h"

typedef struct {
    float sun_height, map_size, depth_bias, normal_offset, filter_width, inset;
} Params;

static const PtParam PARAMS[] = {
    {PT_NUMBER(Params, sun_height, 30, 5, 80), .help = "above the horizon, in degrees"},
    {PT_WHOLE(Params, map_size, 512, 32, 2048), .help = "in texels", .restarts = true},
    {PT_NUMBER(Params, depth_bias, 0, 0, 0.5f), .help = "forgiven in the comparison, in metres"},
    {PT_NUMBER(Params, normal_offset, 2.2f, 0, 12), .help = "of the lookup, in texels"},
    {PT_NUMBER(Params, filter_width, 2, 0.01f, 3), .help = "in texels; 1 is bilinear"},
    {PT_SWITCH(Params, inset, 1), .help = "shows the shadow map"},
};

enum { COTTAGE, GARDEN, PROPS };

// The sun's camera sees a cube that reaches this far each way from the origin.
static const float REACH_M = 2.56f;

typedef struct {
    PtSurface *surfaces[PROPS];
    PtMesh *meshes[PROPS];
    PtTexture *map;
} State;

static PtSurface *make_garden(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 48;
    builder.color = vec3(0.62f, 0.78f, 0.45f);
    pt_builder_cylinder(&builder, vec3(0, -0.15f, 0), vec3(0), 2.3f, 2.3f);
    builder.color = vec3(1, 0.97f, 0.9f);
    for (int post = 0; post < 6; post++) {
        pt_builder_box(&builder, vec3(-1.2f + 0.22f * (float)post, 0.19f, 1.2f),
                       vec3(0.08f, 0.4f, 0.04f), 0);
    }
    builder.sides = 24;
    builder.color = vec3(0.95f, 0.7f, 0.2f);
    pt_builder_ball(&builder, vec3(0.7f, 0.21f, 1.1f), vec3(0.22f));
    builder.color = vec3(0.25f, 0.55f, 0.35f);
    pt_builder_cylinder(&builder, vec3(-1.4f, 0.25f, -0.2f), vec3(-1.4f, 1.3f, -0.2f), 0.35f,
                        0.01f);
    builder.color = vec3(0.55f, 0.4f, 0.3f);
    pt_builder_cylinder(&builder, vec3(-1.4f, -0.01f, -0.2f), vec3(-1.4f, 0.3f, -0.2f), 0.06f,
                        0.06f);
    return pt_builder_finish(&builder);
}

static void create(PtRun *run) {
    State *state = run->state;
    int size = (int)((const Params *)run->params)->map_size;
    state->surfaces[COTTAGE] = pt_cottage(run->pool);
    state->surfaces[GARDEN] = make_garden(run->pool);
    for (int i = 0; i < PROPS && !pt_error(run->pool); i++) {
        state->meshes[i] =
            pt_surface_mesh(run->pool, i == COTTAGE ? "cottage" : "garden", state->surfaces[i]);
    }
    state->map = pt_texture_create(run->pool, &(PtTextureDesc){.name = "shadow-map",
                                                               .width = size,
                                                               .height = size,
                                                               .format = PT_DEPTH32F,
                                                               .filter = PT_NEAREST});
}

static vec3 direction_to_sun(const PtRun *run) {
    float height = radians(((const Params *)run->params)->sun_height);
    float bearing = -1.2f + 0.2f * run->time_s + 0.1f * pt_unit_float(pt_hash(run->options.seed));
    return vec3(cosf(height) * sinf(bearing), sinf(height), cosf(height) * cosf(bearing));
}

// Draws the scene from the sun, and returns the matrix that it used.
static PtMat4 draw_shadow_map(const State *state, PtFrame *frame, vec3 to_sun) {
    PtSolidUniforms sun = {.model = pt_identity(),
                           .normal_matrix = pt_identity(),
                           .view = pt_look_at(to_sun, vec3(0), vec3(0, 1, 0)),
                           .projection =
                               pt_orthographic(REACH_M, REACH_M, 1 - REACH_M, 1 + REACH_M)};
    pt_pass(frame, &(PtPass){.name = "shadow", .depth = {.texture = state->map}});
    for (int i = 0; i < PROPS; i++) {
        pt_draw(frame, &(PtDraw){.shader = &pt_solid_shader,
                                 .uniforms = PT_BYTES(sun),
                                 .mesh = state->meshes[i]});
    }
    return pt_compose(sun.projection, sun.view);
}

static void describe(PtRun *run, PtFrame *frame) {
    const State *state = run->state;
    const Params *params = run->params;
    PtCamera camera = pt_run_camera(run);
    vec3 to_sun = direction_to_sun(run);
    PtShadowedUniforms uniforms = {.model = pt_identity(),
                                   .view_projection = pt_compose(camera.projection, camera.view),
                                   .sun_projection = draw_shadow_map(state, frame, to_sun),
                                   .to_sun = to_sun,
                                   .depth_bias = params->depth_bias / (2 * REACH_M),
                                   .normal_offset =
                                       params->normal_offset * 2 * REACH_M / params->map_size,
                                   .filter_width = params->filter_width};
    pt_pass(frame, &(PtPass){.name = "scene",
                             .color[0] = {run->screen, .clear_color = {0.55f, 0.7f, 0.88f, 1}},
                             .depth = {.texture = run->depth}});
    for (int i = 0; i < PROPS; i++) {
        const PtSurface *surface = state->surfaces[i];
        for (const PtPart *part = surface->parts; part < surface->parts + surface->part_count;
             part++) {
            uniforms.paint = mul(part->base_color, part->base_color);
            pt_draw(frame, &(PtDraw){.shader = &pt_shadowed_shader,
                                     .uniforms = PT_BYTES(uniforms),
                                     .textures = {state->map},
                                     .mesh = state->meshes[i],
                                     .first_triangle = part->first_triangle,
                                     .triangle_count = part->triangle_count,
                                     .cull = PT_CULL_BACK});
        }
    }
    if (params->inset != 0) {
        int side = pt_run_scaled(run, 128), margin = pt_run_scaled(run, 8);
        PtRect box = {run->options.width - side - margin, run->options.height - side - margin, side,
                      side};
        pt_inset_draw(frame, run->overlay, &(PtInset){state->map, box, .label = "From the sun"});
        pt_overlay_draw(run->overlay, frame);
    }
}

const PtLesson pt_shadows_lesson = {
    .name = "shadows",
    .title = "What the sun cannot see",
    .controls = "Drag to go round. Set normal_offset to 0 for acne, and cure it with depth_bias.",
    PT_PARAMS(Params, PARAMS),
    .state_size = sizeof(State),
    .best_frame = 30,
    .orbit = {{0.25f, 0.2f, 0.2f}, 5.2f, 20, 27},
    .create = create,
    .describe = describe,
};
