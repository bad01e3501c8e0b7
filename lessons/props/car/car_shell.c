// The car's sheet metal and its glass. The right half is eight curved sheets, each ruled into a
// table whose letters say what its fields are made of, and the left half is their mirror image.
#include "lessons/props/car/car.h"
#include "lessons/props/car/car_internal.h"
#include "lessons/props/modelling/grid.h"

static const float HALF_LENGTH_M = 1.95f, SILL_M = 0.22f, ARCH_RADIUS_M = 0.38f;

// ---- The shapes. `up` and `out` run from 0 to 1, and so does `along`, in the cabin.

static float belt_at(float z) {
    float nose = max(-z - 0.6f, 0) / 1.35f;
    float tail = max(z - 1.2f, 0) / 0.75f;
    return 0.86f - 0.12f * nose * nose - 0.03f * tail * tail;
}

static float half_width_at(float z, float up) {
    float waist = (up - 0.58f) / 0.58f;
    return (0.84f - 0.07f * powf(z / HALF_LENGTH_M, 4)) * (1 - 0.075f * waist * waist);
}

// The lower body is a rounded box, whose ends bow outwards.
static vec3 body_at(float z, float up, float out) {
    float x = out * half_width_at(z, up);
    float top_m = belt_at(z) + 0.06f * (1 - powf(out, 6));
    float bow_m = 0.1f * (1 - x * x / 0.64f) * smoothstep(1.3f, HALF_LENGTH_M, fabsf(z));
    return vec3(x, mix(SILL_M, top_m, up), z + copysignf(bow_m, z));
}

static vec3 cabin_at(float along, float up, float out) {
    float end = 2 * along - 1;
    return vec3(out * (mix(0.775f, 0.6f, up) + 0.09f * up * (1 - up)),
                mix(0.865f, 1.34f, up) + 0.025f * up * (1 - end * end) + 0.05f * (1 - powf(out, 4)),
                mix(mix(-0.78f, 1.25f, along), mix(-0.2f, 0.74f, along), up) +
                    0.07f * end * (1 - out * out));
}

typedef enum { SIDE, DECK, NOSE, TAIL, CABIN, ROOF, FRONT, BACK } Face;

static vec3 point_at(Face face, vec2 p) {
    switch (face) {
    case SIDE:
        return body_at(p.x, p.y, 1);
    case DECK:
        return body_at(p.x, 1, p.y);
    case NOSE:
    case TAIL:
        return body_at(face == NOSE ? -HALF_LENGTH_M : HALF_LENGTH_M, p.y, p.x);
    case CABIN:
        return cabin_at(p.x, p.y, 1);
    case ROOF:
        return cabin_at(p.x, 1, p.y);
    default:
        return cabin_at(face == FRONT ? 0 : 1, p.y, p.x);
    }
}

// On the side from which the face's two coordinates run counter-clockwise.
static vec3 normal_at(Face face, vec2 p) {
    vec3 along =
        sub(point_at(face, add(p, vec2(0.01f, 0))), point_at(face, sub(p, vec2(0.01f, 0))));
    vec3 across =
        sub(point_at(face, add(p, vec2(0, 0.01f))), point_at(face, sub(p, vec2(0, 0.01f))));
    return normalize(cross(along, across));
}

// Lifts a point of the side out of the wheel arches.
static vec2 clear_of_wheels(vec2 p) {
    float from_axle_m = fabsf(p.x) - PT_HALF_WHEELBASE_M;
    float rise2 = ARCH_RADIUS_M * ARCH_RADIUS_M - from_axle_m * from_axle_m;
    float lowest = rise2 > 1e-4f ? (0.28f + sqrtf(rise2) - SILL_M) / (belt_at(p.x) - SILL_M) : 0;
    return vec2(p.x, max(p.y, lowest));
}

// ---- The tables. Neighbouring sheets share their rulings, so they meet vertex to vertex.

typedef struct {
    float cell; // the widest that a cell may be
    int count;
    float lines[18];
} Ruling;

static const Ruling LENGTH = {0.075f,
                              15,
                              {-1.95f, -1.85f, -1.84f, -1.63f, -0.87f, -0.86f, -0.732f, -0.72f,
                               0.42f, 0.432f, 0.87f, 1.33f, 1.342f, 1.63f, 1.95f}};
static const Ruling HEIGHT = {0.16f, 8, {0, 0.1f, 0.115f, 0.5f, 0.56f, 0.63f, 0.88f, 1}};
static const Ruling WIDTH = {0.13f, 8, {0, 0.3f, 0.5f, 0.8f, 0.86f, 0.872f, 0.94f, 1}};
static const Ruling CABIN_LENGTH = {
    0.09f, 9, {0, 0.03f, 0.07f, 0.565f, 0.591f, 0.598f, 0.63f, 0.87f, 1}};
static const Ruling CABIN_HEIGHT = {0.21f, 5, {0, 0.07f, 0.89f, 0.94f, 1}};
static const Ruling CABIN_WIDTH = {0.16f, 3, {0, 0.91f, 1}};

// clang-format off
static const struct {
    const Ruling *columns, *rows;
    float outside;       // -1 if normal_at() points inwards
    const char *map[7]; // the last row first
} SHEETS[] = {
    [SIDE] = {&LENGTH, &HEIGHT, -1, {
        "......#D#.....",
        "A.....#D#.....",
        "......#D#.....",
        "#######d######",
        "......#D#.....",
        "......###.....",
        ".............."}},
    [DECK] = {&LENGTH, &WIDTH, 1, {
        "......#D#.....",
        "......     ...",
        ".####.     ###",
        ".#BB##     #TT",
        ".#BB##     #TT",
        ".#BB##     #TT",
        ".#BB##     #TT"}},
    [NOSE] = {&WIDTH, &HEIGHT, -1, {".......", "##WWAAA", "#######", ".......", ".......", "#######", "#######"}},
    [TAIL] = {&WIDTH, &HEIGHT, 1, {".......", "W#RRAAA", "#######", ".......", ".......", "#######", "#######"}},
    [CABIN] = {&CABIN_LENGTH, &CABIN_HEIGHT, -1, {"........", ".ddd###.", ".d d## .", ".ddd###."}},
    [ROOF] = {&CABIN_LENGTH, &CABIN_WIDTH, 1, {"........", "........"}},
    [FRONT] = {&CABIN_WIDTH, &CABIN_HEIGHT, -1, {"..", "#.", " .", "#."}},
    [BACK] = {&CABIN_WIDTH, &CABIN_HEIGHT, 1, {"..", "#.", " .", "#."}},
};

static const struct {
    char letter;
    PtCarPiece piece;
    PtCarMaterial material;
} KEY[] = {
    {'.', PT_CAR_BODY, PT_PAINT},      {'#', PT_CAR_BODY, PT_RUBBER},
    {'D', PT_CAR_LEFT_DOOR, PT_PAINT}, {'d', PT_CAR_LEFT_DOOR, PT_RUBBER},
    {'B', PT_CAR_BONNET, PT_PAINT},    {'T', PT_CAR_BOOT, PT_PAINT},
    {'W', PT_CAR_BODY, PT_WHITE_LAMP}, {'R', PT_CAR_BODY, PT_RED_LAMP},
    {'A', PT_CAR_BODY, PT_AMBER_LAMP},
};
// clang-format on

static int cells_in(const Ruling *ruling, int field) {
    return (int)ceilf((ruling->lines[field + 1] - ruling->lines[field]) / ruling->cell);
}

static float line_at(const Ruling *ruling, int field, int step) {
    int cells = cells_in(ruling, field);
    return step == cells
               ? ruling->lines[field + 1]
               : mix(ruling->lines[field], ruling->lines[field + 1], (float)step / (float)cells);
}

static void add_field(PtMeshBuilder *builder, Face face, int column, int row, float side) {
    const Ruling *columns = SHEETS[face].columns;
    const Ruling *rows = SHEETS[face].rows;
    int across = cells_in(columns, column);
    for (int cell = 0; cell < across * cells_in(rows, row); cell++) {
        vec3 corners[4];
        vec3 normals[4];
        for (int k = 0; k < 4; k++) {
            vec2 p = vec2(line_at(columns, column, cell % across + (k == 1 || k == 2)),
                          line_at(rows, row, cell / across + k / 2));
            p = face == SIDE ? clear_of_wheels(p) : p;
            corners[k] = mul(point_at(face, p), vec3(side, 1, 1));
            normals[k] = mul(scale(normal_at(face, p), SHEETS[face].outside), vec3(side, 1, 1));
        }
        if (distance(corners[0], corners[3]) + distance(corners[1], corners[2]) > 0) {
            pt_builder_patch(builder, corners, normals);
        }
    }
}

void pt_car_add_shell(PtMeshBuilder *builders) {
    for (Face face = SIDE; face <= BACK; face++) {
        int columns = SHEETS[face].columns->count - 1;
        int rows = SHEETS[face].rows->count - 1;
        for (int field = 0; field < columns * rows; field++) {
            char letter = SHEETS[face].map[rows - 1 - field / columns][field % columns];
            for (int i = 0; i < 2 * PT_COUNT(KEY); i++) {
                int is_right = i % 2;
                int piece =
                    (int)KEY[i / 2].piece + (KEY[i / 2].piece == PT_CAR_LEFT_DOOR && is_right);
                if (KEY[i / 2].letter == letter) {
                    add_field(pt_car_kit(builders, piece, KEY[i / 2].material), face,
                              field % columns, field / columns, is_right ? 1 : -1);
                }
            }
        }
    }
}

// ---- The glass fills the blank fields of the cabin.

PtCarPiece pt_car_pane_holder(PtCarPane pane) {
    static const PtCarPiece HOLDERS[PT_CAR_PANES] = {
        [PT_CAR_LEFT_DOOR_WINDOW] = PT_CAR_LEFT_DOOR,
        [PT_CAR_RIGHT_DOOR_WINDOW] = PT_CAR_RIGHT_DOOR,
        [PT_CAR_LEFT_MIRROR_GLASS] = PT_CAR_LEFT_MIRROR,
        [PT_CAR_RIGHT_MIRROR_GLASS] = PT_CAR_RIGHT_MIRROR};
    return HOLDERS[pane];
}

PtSurface *pt_car_pane(PtPool *pool, PtCarPane pane) {
    bool is_screen = pane <= PT_CAR_REAR_WINDOW;
    bool is_mirror = pane >= PT_CAR_LEFT_MIRROR_GLASS;
    Face face = !is_screen ? CABIN : pane == PT_CAR_WINDSCREEN ? FRONT : BACK;
    const float *span = &CABIN_LENGTH.lines[pane <= PT_CAR_RIGHT_DOOR_WINDOW ? 2 : 6];
    vec2 low = vec2(is_screen ? -CABIN_WIDTH.lines[1] : span[0], CABIN_HEIGHT.lines[1]);
    vec2 high = vec2(is_screen ? CABIN_WIDTH.lines[1] : span[1], CABIN_HEIGHT.lines[2]);
    PtSurface *glass = pt_grid(pool, is_mirror ? 1 : is_screen ? 12 : 6, is_mirror ? 1 : 4);
    for (int i = 0; glass && i < glass->vertex_count; i++) {
        PtSurfaceVertex *vertex = &glass->vertices[i];
        vec2 p = add(low, mul(vertex->uv, sub(high, low)));
        vec3 on_mirror = vec3(mul(sub(vertex->uv, vec2(0.5f)), vec2(0.15f, 0.085f)), 0);
        vertex->position = is_mirror ? add(PT_MIRROR_PLACE_M, on_mirror) : point_at(face, p);
        vertex->normal = is_mirror ? vertex->normal : normal_at(face, p);
        if (!is_screen && pane % 2 == 0) {
            vertex->position.x = -vertex->position.x;
            vertex->normal = mul(vertex->normal, vec3(1, -1, -1));
        }
    }
    return glass;
}
