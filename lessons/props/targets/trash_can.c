// The shape of a trash can: a fluted, tapering body under a lid, and three handles.
#include "lessons/props/targets/trash_can.h"

#include "common/mesh/surface.h"
#include "lessons/props/modelling/join.h"

#define FLUTE_DEPTH_M 0.009f
#define ROD_RADIUS_M 0.006f
#define ROD_LENGTH_M 0.19f
#define BEAD PT_CAN_BEAD_M
#define RIM PT_CAN_RIM_M

enum { SEGMENTS = 4 * PT_FLUTE_COUNT, ROD_SEGMENTS = 6, ROD_POINTS = 17 };

// clang-format off
#define WALL(height, raised) {0.19f + 0.066f * (height) + (raised), (height)}

static const vec2 SIDE[] = {
    // The foot.
    {0.192f, 0}, {0.198f, 0.005f}, {0.199f, 0.028f}, WALL(PT_CAN_FOOT_M, 0),
    // Each end of the flutes needs two rings to bend at.
    WALL(PT_FLUTES_START_M, 0), WALL(PT_FLUTES_START_M + PT_FLUTE_RAMP_M, 0),
    WALL(PT_FLUTES_END_M - PT_FLUTE_RAMP_M, 0), WALL(PT_FLUTES_END_M, 0),
    // A stiffening bead.
    WALL(BEAD - 0.011f, 0), WALL(BEAD - 0.004f, 0.006f), WALL(BEAD + 0.004f, 0.006f),
    WALL(BEAD + 0.011f, 0),
    // The rolled rim, and then the skirt of the lid that sits on it.
    WALL(RIM, 0), {0.239f, RIM + 0.004f}, {0.239f, RIM + 0.014f},
    {PT_TRASH_CAN_RADIUS_M, RIM + 0.018f}, {0.247f, RIM + 0.026f}, {0.245f, RIM + 0.046f},
};

static const vec2 BOTTOM[] = {{0, 0}, {0.192f, 0}};

// A low dome that rises in two steps.
static const vec2 LID[] = {
    {0.245f, RIM + 0.046f}, {0.238f, RIM + 0.052f}, {0.190f, RIM + 0.057f},
    {0.180f, RIM + 0.066f}, {0.120f, RIM + 0.073f}, {0.110f, RIM + 0.081f}, {0, RIM + 0.085f},
};
// clang-format on

// A handle is an arch, whose feet are sunk into the can at middle - across and middle + across.
typedef struct Arch {
    vec3 middle, across, rise;
} Arch;

static const Arch ARCHES[PT_HANDLE_COUNT] = {
    {{0, 0.65f, 0}, {0.065f, 0, 0}, {0, PT_TRASH_CAN_HEIGHT_M - 0.65f - ROD_RADIUS_M, 0}},
    {{0.212f, 0.555f, 0}, {0, 0, 0.052f}, {0.029f, -0.045f, 0}},
    {{-0.212f, 0.555f, 0}, {0, 0, 0.052f}, {-0.029f, -0.045f, 0}},
};

// A straight rod with blunt points, standing on y = 0.
static void outline_rod(vec2 points[ROD_POINTS]) {
    for (int i = 0; i < ROD_POINTS; i++) {
        bool is_end = i == 0 || i == ROD_POINTS - 1;
        points[i] = vec2(is_end ? 0 : ROD_RADIUS_M, ROD_LENGTH_M * (float)i / (ROD_POINTS - 1));
    }
}

// The side takes the whole width of the square, which sets the scale, and the rest goes above it.
static PtCanRuns lay_out(const vec2 rod[ROD_POINTS]) {
    PtCanRuns runs = {.bottom = {PT_OUTLINE(BOTTOM), .is_disc = true, .is_even = true},
                      .side = {PT_OUTLINE(SIDE), .is_even = true},
                      .lid = {PT_OUTLINE(LID), .is_disc = true, .is_even = true}};
    float uv_per_m = (1 - 2 * PT_ISLAND_MARGIN) / PT_CAN_GIRTH_M;
    vec2 corner = vec2(0, pt_lathe_place(&runs.side, vec2(0), uv_per_m).y);
    corner.x = pt_lathe_place(&runs.lid, corner, uv_per_m).x;
    corner.x = pt_lathe_place(&runs.bottom, corner, uv_per_m).x;
    for (int i = 0; i < PT_HANDLE_COUNT; i++) {
        runs.handles[i] = (PtLatheRun){.points = rod, .count = ROD_POINTS};
        corner.x = pt_lathe_place(&runs.handles[i], corner, uv_per_m).x;
    }
    return runs;
}

// The depth depends on position alone, so both sides of the seam move as one.
static void press_flutes(PtSurface *body) {
    for (int i = 0; i < body->vertex_count; i++) {
        PtSurfaceVertex *vertex = &body->vertices[i];
        float depth_m = FLUTE_DEPTH_M * pt_fluting_at(vertex->position.y);
        if (depth_m > 0) {
            vec3 from_axis = vec3(vertex->position.x, 0, vertex->position.z);
            vec3 out = normalize(from_axis);
            float phase = PT_FLUTE_COUNT * atan2f(out.x, out.z);
            vertex->position = sub(vertex->position, scale(out, depth_m * (1 - cosf(phase)) / 2));

            // The normal leans by the derivative of that, per metre around the can.
            float slope = depth_m * sinf(phase) / 2 * PT_FLUTE_COUNT / length(from_axis);
            vertex->normal = normalize(add(vertex->normal, scale(vec3(out.z, 0, -out.x), slope)));
        }
    }
}

// From one foot at 0 to the other at 1. Half an ellipse, pushed out towards a rectangle's corners.
static vec3 arch_point(const Arch *arch, float share) {
    vec2 round = vec2(-cosf(PT_PI * share), sinf(PT_PI * share));
    vec2 squares = mul(round, round);
    vec2 point = scale(round, 1 / sqrtf(length(squares)));
    return add(arch->middle, add(scale(arch->across, point.x), scale(arch->rise, point.y)));
}

// Bends a rod, whose y axis comes to follow the arch.
static PtSurface *make_handle(PtPool *pool, const PtLatheRun *rod, const Arch *arch) {
    PtSurface *handle = pt_lathe(pool, rod, 1, ROD_SEGMENTS);
    vec3 x_axis = normalize(cross(arch->across, arch->rise));
    for (int i = 0; handle && i < handle->vertex_count; i++) {
        PtSurfaceVertex *vertex = &handle->vertices[i];
        float share = vertex->position.y / ROD_LENGTH_M;
        vec3 y_axis =
            normalize(sub(arch_point(arch, share + 0.01f), arch_point(arch, share - 0.01f)));
        mat4 frame = {vec4(x_axis, 0), vec4(y_axis, 0), vec4(cross(x_axis, y_axis), 0),
                      vec4(arch_point(arch, share), 1)};
        vertex->position = xyz(mul(frame, vec4(vertex->position.x, 0, vertex->position.z, 1)));
        vertex->normal = xyz(mul(frame, vec4(vertex->normal, 0)));
    }
    return handle;
}

PtSurface *pt_trash_can(PtPool *pool, uint32_t seed) {
    vec2 rod[ROD_POINTS];
    outline_rod(rod);
    PtCanRuns runs = lay_out(rod);
    PtPool *pictures = pt_pool_create(pool);
    PtBitmap *picture = pictures ? pt_trash_can_picture(pictures, &runs, seed) : NULL;
    PtPool *scratch = picture ? pt_pool_create(pool) : NULL;
    if (!scratch) {
        return NULL;
    }
    const PtLatheRun body[] = {runs.bottom, runs.side, runs.lid};
    PtSurface *pieces[1 + PT_HANDLE_COUNT] = {pt_lathe(scratch, body, 3, SEGMENTS)};
    if (pieces[0]) {
        press_flutes(pieces[0]);
    }
    for (int i = 0; i < PT_HANDLE_COUNT; i++) {
        pieces[1 + i] = make_handle(scratch, &runs.handles[i], &ARCHES[i]);
    }
    PtSurface *can = pt_join(pool, pieces, 1 + PT_HANDLE_COUNT);
    if (can) {
        can->parts[0].picture = picture;
    }
    pt_pool_destroy(scratch);
    return pt_surface_take_pictures(can, pictures);
}
