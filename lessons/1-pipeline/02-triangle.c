// A triangle with a flap on each edge, drawn twice: at full size, and into a target so coarse that
// every pixel's fate can be seen.
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/engine/overlay/stroke.h"
#include "lessons/scenes/corner_mesh.h"
#include "lessons/scenes/triangle_diagram.h"
#include "shaders/pipeline/magnify.h"

typedef struct {
    float pixels, interpolation, cull, front, fold, fill_rule;
} Params;

static const PtParam PARAMS[] = {
    {PT_WHOLE(Params, pixels, 20, 8, 48), .help = "across the coarse target", .restarts = true},
    {PT_CHOICE(Params, interpolation, 0, "smooth", "flat"),
     .help = "flat gives a triangle the colour of its last corner"},
    {PT_CHOICE(Params, cull, PT_CULL_NONE, "none", "back", "front"),
     .help = "which faces are left out; back faces are grey"},
    {PT_CHOICE(Params, front, 0, "counter-clockwise", "clockwise"),
     .help = "the way that a front face's corners run"},
    {PT_SWITCH(Params, fold, 0), .restarts = true,
     .help = "on folds the lowest flap over the middle, and rings the pixels drawn twice"},
    {PT_SWITCH(Params, fill_rule, 1), .fault_in_pass = "coarse",
     .help = "off lets both triangles draw the pixels on their shared edge"},
};

enum { SHARED_POINTS = 3, LOWEST_TIP = 3, POINTS = 6, TRIANGLES = 4, CORNERS = 3 * TRIANGLES };

// The middle triangle, then the flaps' tips. At 20 pixels across, its edges have slopes of 0, 2 and
// -2, and so run through many pixel centres.
static const PtPaintedCorner START[POINTS] = {
    {{-0.50f, -0.35f, 0}, {0.80f, 0.02f, 0.02f}}, {{0.50f, -0.35f, 0}, {0.02f, 0.62f, 0.04f}},
    {{0.00f, 0.65f, 0}, {0.02f, 0.07f, 0.80f}},   {{0.14f, -0.89f, 0}, {0.80f, 0.62f, 0.02f}},
    {{0.87f, 0.47f, 0}, {0.02f, 0.62f, 0.75f}},   {{-0.86f, 0.66f, 0}, {0.75f, 0.04f, 0.62f}},
};

// The lowest flap is listed clockwise, so it shows its back.
static const int POINT_OF_CORNER[CORNERS] = {0, 1, 2, 0, 1, 3, 2, 1, 4, 0, 2, 5};

static const float ALPHA_PER_TRIANGLE = 0.2f;
static const vec4 PAPER = {0.11f, 0.12f, 0.15f, 0};

typedef struct {
    vec2 points[POINTS];
    int dragged;
    PtMesh *mesh;
    PtTexture *coarse;
} State;

static void create(PtRun *run) {
    State *state = run->state;
    const Params *params = run->params;
    for (int i = 0; i < POINTS; i++) {
        state->points[i] = xy(START[i].position);
    }
    if (params->fold != 0) {
        float crease_y = state->points[0].y;
        state->points[LOWEST_TIP].y = 2 * crease_y - state->points[LOWEST_TIP].y;
    }
    state->mesh = pt_corner_mesh(run->pool, TRIANGLES);
    state->coarse = pt_texture_create(run->pool, &(PtTextureDesc){.name = "coarse",
                                                                  .width = (int)params->pixels,
                                                                  .height = (int)params->pixels});
}

// The left or the right square. Where there is room, a coarse pixel is a whole number of pixels.
static PtRect panel(const PtRun *run, int side) {
    int pixels = (int)((const Params *)run->params)->pixels;
    int room = max(min(run->options.width * 15 / 32, run->options.height * 5 / 6), 1);
    int size = room > 4 * pixels ? room / pixels * pixels : room;
    int gap = max(run->options.width - 2 * size, 0) / 3;
    return (PtRect){side ? run->options.width - gap - size : gap,
                    (run->options.height - size) * 2 / 3, size, size};
}

static void step(PtRun *run) {
    State *state = run->state;
    vec2 pointer = pt_diagram_pixel((PtRect){0, 0, run->options.width, run->options.height},
                                    run->input.pointer);
    PtRect square = panel(run, run->input.pointer.x > 0);
    vec2 from_corner = sub(pointer, vec2(square.x, square.y));
    vec2 point = clamp(sub(scale(from_corner, 2.0f / (float)square.width), vec2(1)), -0.99f, 0.99f);
    for (int i = 0; run->input.pressed && i < POINTS; i++) {
        if (distance(point, state->points[i]) < distance(point, state->points[state->dragged])) {
            state->dragged = i;
        }
    }
    if (run->input.held) {
        state->points[state->dragged] = point;
    }
}

// The nearest point that is midway between two pixel centres in a row. Edges from there still run
// through centres, but no centre lies on the corner itself, where three triangles would claim it.
static vec2 between_centres(vec2 point, float pixels) {
    vec2 place = scale(add(point, vec2(1)), pixels / 2);
    return sub(scale(vec2(rintf(place.x), floorf(place.y) + 0.5f), 2 / pixels), vec2(1));
}

static vec2 wander(const PtRun *run, int which, float reach) {
    float phase = 2 * PT_PI * pt_unit_float(pt_hash(pt_hash(run->options.seed) + which));
    return scale(vec2(cosf(run->time_s + phase), sinf(run->time_s + phase)), reach);
}

static void place_corners(const PtRun *run, PtPaintedCorner corners[CORNERS]) {
    const State *state = run->state;
    const Params *params = run->params;
    for (int i = 0; i < CORNERS; i++) {
        int point = POINT_OF_CORNER[i];
        vec2 place = point < SHARED_POINTS ? between_centres(state->points[point], params->pixels)
                                           : add(state->points[point], wander(run, point, 0.07f));
        corners[i] = (PtPaintedCorner){vec3(place, 0), START[point].paint};
    }
}

static void draw_triangles(const PtRun *run, PtFrame *frame, PtRect viewport, PtBlend blend) {
    const State *state = run->state;
    const Params *params = run->params;
    PtCornersUniforms uniforms = {.flatness = params->interpolation,
                                  .alpha = blend == PT_BLEND_ADD ? ALPHA_PER_TRIANGLE : 1};
    pt_draw(frame, &(PtDraw){.shader = &pt_corners_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .mesh = state->mesh,
                             .viewport = viewport,
                             .cull = (PtCull)params->cull,
                             .clockwise_front = params->front != 0,
                             .no_fill_rule = params->fill_rule == 0,
                             .blend = blend});
}

static void annotate(const PtRun *run, PtFrame *frame, const PtPaintedCorner corners[CORNERS]) {
    PtRect left = panel(run, 0);
    PtRect right = panel(run, 1);
    for (int first = 0; first < CORNERS; first += 3) {
        pt_diagram_edges(run, frame, right, &corners[first]);
        if (first > 0) {
            pt_diagram_winding(run, frame, left, &corners[first]);
        }
    }
    vec3 sum = add(add(corners[0].position, corners[1].position), corners[2].position);
    pt_diagram_edges(run, frame, left, corners);
    pt_diagram_weights(run, frame, left, corners,
                       add(scale(xy(sum), 1.0f / 3), wander(run, POINTS, 0.12f)));
    int y = left.y - pt_run_scaled(run, 28);
    pt_overlay_label(run->overlay, left.x + left.width / 2, y, "Weights blend the corners");
    pt_overlay_label(run->overlay, right.x + right.width / 2, y, "Centres decide the pixels");
    pt_overlay_draw(run->overlay, frame);
}

static void describe(PtRun *run, PtFrame *frame) {
    const State *state = run->state;
    const Params *params = run->params;
    PtPaintedCorner corners[CORNERS];
    place_corners(run, corners);
    pt_mesh_update(state->mesh, 0, CORNERS, corners);

    // Blending adds, so a pixel that is drawn twice comes out brighter, and its alpha tells.
    pt_pass(frame, &(PtPass){.name = "coarse", .color[0] = {state->coarse, .clear_color = PAPER}});
    draw_triangles(run, frame, (PtRect){0}, PT_BLEND_ADD);

    pt_pass(frame, &(PtPass){.name = "panels",
                             .color[0] = {run->screen, .clear_color = vec4(xyz(PAPER), 1)}});
    draw_triangles(run, frame, panel(run, 0), PT_BLEND_NONE);
    PtMagnifyUniforms magnify = {(float)panel(run, 1).width / params->pixels, ALPHA_PER_TRIANGLE};
    pt_draw(frame, &(PtDraw){.shader = &pt_magnify_shader,
                             .uniforms = PT_BYTES(magnify),
                             .textures = {state->coarse},
                             .viewport = panel(run, 1)});
    annotate(run, frame, corners);
}

const PtLesson pt_triangle_lesson = {
    .name = "triangle",
    .title = "Which pixels, and what colour",
    .controls = "Drag a corner.",
    .takes_drags = true,
    PT_PARAMS(Params, PARAMS),
    .state_size = sizeof(State),
    .best_frame = 30,
    .wipe = 0.745f, // through the coarse pixels, so that some are the CPU's
    .create = create,
    .step = step,
    .describe = describe,
};
