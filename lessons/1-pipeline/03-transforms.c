// Three copies of one cottage, shown in each space on their way to the screen. The last panel has a
// stretched ball, with its normals.
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/engine/overlay/space_diagram.h"
#include "lessons/engine/render/plain_matrices.h"
#include "lessons/lesson.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/props/outdoor/cottage.h"
#include "shaders/pipeline/solid.h"

typedef struct {
    float turn, move, stretch, order, field_of_view, normals;
} Params;

static const PtParam PARAMS[] = {
    {PT_NUMBER(Params, turn, 30, -180, 180), .help = "of the nearest cottage, in degrees"},
    {PT_NUMBER(Params, move, 0.8f, -1.2f, 1.2f), .help = "of it along x"},
    {PT_NUMBER(Params, stretch, 0.45f, 0.2f, 1.2f), .help = "of the ball along y"},
    {PT_CHOICE(Params, order, 0, "turn-first", "move-first"),
     .help = "move-first swings the cottage round the world's origin"},
    {PT_NUMBER(Params, field_of_view, 45, 20, 80), .help = "from bottom to top, in degrees"},
    {PT_CHOICE(Params, normals, 0, "normal-matrix", "model-matrix"),
     .help = "what the ball's normals are multiplied by"},
};

typedef enum { MODEL, WORLD, VIEW, NDC, SCREEN, NORMALS, PANELS } Panel;
enum { COTTAGES = 3, NORMALS_SHOWN = 20 };

static const char *const TITLES[PANELS] = {"Model space", "World space", "View space",
                                           "NDC",         "The screen",  "Normals"};
static const float NEAR = 2, FAR = 7;
static const vec4 PAPER = {0.11f, 0.12f, 0.15f, 1}, CHALK = {0.8f, 0.82f, 0.88f, 0.8f};

typedef struct {
    PtSurface *cottage;
    PtMesh *cottage_mesh, *ball_mesh;
} State;

static void create(PtRun *run) {
    State *state = run->state;
    PtMeshBuilder builder = pt_mesh_builder(run->pool);
    builder.sides = 48;
    pt_builder_ball(&builder, vec3(0), vec3(1));
    PtSurface *ball = pt_builder_finish(&builder);
    state->cottage = pt_cottage(run->pool);
    if (ball && state->cottage) {
        state->ball_mesh = pt_surface_mesh(run->pool, "ball", ball);
        state->cottage_mesh = pt_surface_mesh(run->pool, "cottage", state->cottage);
    }
}

static PtRect rect_of(const PtRun *run, Panel panel) {
    int width = run->options.width, height = run->options.height;
    return (PtRect){width * ((int)panel % 3) / 3, panel < NDC ? height / 2 : 0, max(width / 3, 1),
                    max(height / 2, 1)};
}

static float aspect_of(PtRect rect) {
    return (float)rect.width / (float)rect.height;
}

static PtMat4 model_of(const PtRun *run, int cottage) {
    const Params *params = run->params;
    if (cottage > 0) {
        float turn = pt_unit_float(pt_hash(run->options.seed + (uint32_t)cottage));
        return cottage == 1
                   ? pt_model_matrix(vec3(0.8f, 1.5f, 0.8f), turn, vec3(-1, 0, -0.3f))
                   : pt_model_matrix(vec3(1), turn + 0.5f * run->time_s, vec3(0.4f, 0, -1.4f));
    }
    PtMat4 turn = pt_model_matrix(vec3(1), radians(params->turn), vec3(0));
    PtMat4 move = pt_model_matrix(vec3(1), 0, vec3(params->move, 0, 0.5f));
    return params->order == 0 ? pt_compose(move, turn) : pt_compose(turn, move);
}

static PtMat4 view_of(const PtRun *run) {
    return pt_view_matrix(pt_run_camera(run).eye, run->orbit.target, vec3(0, 1, 0));
}

static PtMat4 projection_of(const PtRun *run) {
    const Params *params = run->params;
    return pt_projection_matrix(radians(params->field_of_view), aspect_of(rect_of(run, SCREEN)),
                                NEAR, FAR);
}

// A second camera, with no perspective, through which we watch a panel's space from outside.
static PtMat4 observer_of(const PtRun *run, Panel panel) {
    static const struct {
        vec3 from, centre;
        float reach;
    } OBSERVERS[PANELS] = {[MODEL] = {{2, 1.3f, 3}, {0, 0.45f, 0}, 1.05f},
                           [WORLD] = {{3, 1.2f, 0.6f}, {0, -0.6f, -0.1f}, 4.4f},
                           [VIEW] = {{3, 1, 0.7f}, {0, -0.3f, -3.4f}, 4.4f},
                           [NDC] = {{3, 1.1f, 1.7f}, {0, -0.15f, 0}, 1.75f},
                           [NORMALS] = {{0, 0, 1}, {0, -0.1f, 0}, 1.25f}};
    vec3 centre = OBSERVERS[panel].centre;
    float reach = OBSERVERS[panel].reach;
    PtMat4 lens = pt_orthographic(reach * aspect_of(rect_of(run, panel)), reach, -20, 20);
    // NDC has z pointing away from the eye. Mirroring it back keeps the panels alike.
    PtMat4 mirror = pt_scaling(vec3(1, 1, panel == NDC ? -1 : 1));
    return pt_compose(
        pt_compose(lens, pt_look_at(add(centre, OBSERVERS[panel].from), centre, vec3(0, 1, 0))),
        mirror);
}

// A panel stops the cottages part of the way, by leaving out the matrices that come later.
static void draw_cottages(const PtRun *run, PtFrame *frame, Panel panel) {
    const State *state = run->state;
    PtMat4 identity = pt_identity();
    PtMat4 projection = panel >= NDC ? projection_of(run) : identity;
    PtSolidUniforms uniforms = {
        .view = panel >= VIEW ? view_of(run) : identity,
        .projection =
            panel == SCREEN ? projection : pt_compose(observer_of(run, panel), projection)};
    for (int cottage = 0; cottage < (panel == MODEL ? 1 : COTTAGES); cottage++) {
        uniforms.model = panel == MODEL ? identity : model_of(run, cottage);
        uniforms.normal_matrix = pt_normal_matrix(uniforms.model);
        for (int i = 0; i < state->cottage->part_count; i++) {
            const PtPart *part = &state->cottage->parts[i];
            uniforms.paint = part->base_color;
            pt_draw(frame, &(PtDraw){.shader = &pt_solid_shader,
                                     .uniforms = PT_BYTES(uniforms),
                                     .mesh = state->cottage_mesh,
                                     .first_triangle = part->first_triangle,
                                     .triangle_count = part->triangle_count,
                                     .viewport = rect_of(run, panel)});
        }
    }
}

static PtSolidUniforms ball_uniforms(const PtRun *run) {
    const Params *params = run->params;
    PtMat4 model = pt_model_matrix(vec3(1, params->stretch, 1), 0, vec3(0));
    return (PtSolidUniforms){model, pt_identity(), observer_of(run, NORMALS),
                             params->normals == 0 ? pt_normal_matrix(model) : model,
                             vec3(0.3f, 0.7f, 0.95f)};
}

static void draw_normals(const PtRun *run, const PtSpaceDiagram *diagram) {
    PtSolidUniforms ball = ball_uniforms(run);
    for (int i = 0; i < NORMALS_SHOWN; i++) {
        float angle = 2 * PT_PI * (float)i / NORMALS_SHOWN;
        vec3 normal = vec3(cosf(angle), sinf(angle), 0); // on a unit ball, also the position
        vec3 foot = pt_transform_point(ball.model, normal);
        vec3 way = normalize(pt_transform_direction(ball.normal_matrix, normal));
        pt_space_line(diagram, foot, add(foot, scale(way, 0.35f)), vec4(1, 0.75f, 0.25f, 1));
    }
}

static void annotate(const PtRun *run, PtFrame *frame, Panel panel) {
    PtRect rect = rect_of(run, panel);
    pt_overlay_outline(run->overlay, rect, 1, vec4(0.3f, 0.32f, 0.38f, 1));
    pt_overlay_label(run->overlay, rect.x + rect.width / 2, rect.y + pt_run_scaled(run, 4),
                     TITLES[panel]);
    if (panel == SCREEN) {
        return;
    }
    PtSpaceDiagram diagram = {frame, rect, observer_of(run, panel),
                              (float)max(pt_run_scaled(run, 1.4f), 1)};
    if (panel == NORMALS) {
        draw_normals(run, &diagram);
        return;
    }
    if (panel != MODEL) { // the frustum is the cube of NDC, taken back to this panel's space
        PtMat4 to_clip = panel == NDC ? pt_identity() : projection_of(run);
        to_clip = panel == WORLD ? pt_compose(to_clip, view_of(run)) : to_clip;
        pt_space_cube(&diagram, pt_inverse(to_clip), CHALK);
    }
    pt_space_axes(&diagram, panel == MODEL || panel == NDC ? 1.25f : 2);
}

static void describe(PtRun *run, PtFrame *frame) {
    pt_pass(frame, &(PtPass){.name = "solids",
                             .color[0] = {run->screen, .clear_color = PAPER},
                             .depth = {.texture = run->depth}});
    for (Panel panel = MODEL; panel <= SCREEN; panel++) {
        draw_cottages(run, frame, panel);
    }
    PtSolidUniforms ball = ball_uniforms(run);
    pt_draw(frame, &(PtDraw){.shader = &pt_solid_shader,
                             .uniforms = PT_BYTES(ball),
                             .mesh = ((const State *)run->state)->ball_mesh,
                             .viewport = rect_of(run, NORMALS),
                             .cull = PT_CULL_BACK});

    pt_pass(frame, &(PtPass){.name = "lines", .color[0] = {run->screen, .load = PT_KEEP}});
    for (Panel panel = MODEL; panel < PANELS; panel++) {
        annotate(run, frame, panel);
    }
    pt_overlay_draw(run->overlay, frame);
}

const PtLesson pt_transforms_lesson = {
    .name = "transforms",
    .title = "Model, view and projection",
    .controls =
        "Drag to move the camera. In world space it moves, and in view space the world does.",
    PT_PARAMS(Params, PARAMS),
    .state_size = sizeof(State),
    .best_frame = 30,
    .orbit = {{0, 0.5f, 0}, 4, 0, 15},
    .create = create,
    .describe = describe,
};
