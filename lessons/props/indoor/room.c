#include "lessons/props/indoor/room.h"

#include "common/maths/random.h"
#include "lessons/props/modelling/mesh_builder.h"
#include "lessons/props/textures/mottle.h"
#include <pixeltwin/core/base.h>

#define PLANKS_SIZE_M 3.2f // the floor's picture repeats after this
#define SKIRTING_M 0.14f
#define DADO_M 1.05f
#define CORNICE_M (PT_ROOM_HEIGHT_M - 0.16f)

enum { SIZE = 320, PLANK_WIDTH = 20, PLANK_LENGTH = SIZE / 2 };

static const vec3 SCREEN = {0.80f, 0.79f, 0.76f};
static const vec3 PLASTER = {0.62f, 0.56f, 0.46f};
static const vec3 PANELLING = {0.10f, 0.22f, 0.24f};
static const vec3 TRIM = {0.72f, 0.70f, 0.64f};
static const vec3 DOOR = {0.22f, 0.10f, 0.045f};
static const vec3 DARK = {0.06f, 0.035f, 0.02f};
static const vec3 OCHRE = {0.75f, 0.40f, 0.08f};

static PtBitmap *paint_planks(PtPool *pool, uint32_t seed) {
    PtMottle *mottle = pt_mottle_create(pool, PLANKS_SIZE_M, seed);
    PtBitmap *picture = mottle ? pt_bitmap_create(pool, SIZE, SIZE) : NULL;
    for (int x = 0; picture && x < SIZE; x++) {
        uint32_t row = pt_hash(pt_hash(seed) + (uint32_t)(x / PLANK_WIDTH));
        for (int y = 0; y < SIZE; y++) {
            int along = (y + (int)(row % SIZE)) % SIZE;
            float tone = pt_unit_float(pt_hash(row + (uint32_t)(along / PLANK_LENGTH)));
            vec2 point_m = scale(vec2(x, along), PLANKS_SIZE_M / SIZE);
            float shade = 0.9f + 0.14f * tone + 0.2f * pt_mottle(mottle, point_m, 9, 1);
            shade *= x % PLANK_WIDTH == 0 || along % PLANK_LENGTH == 0 ? 0.78f : 1;
            uint8_t *rgba = picture->rgba + 4 * (y * SIZE + x);
            rgba[0] = (uint8_t)pt_to_level(shade * 0.66f);
            rgba[1] = (uint8_t)pt_to_level(shade * 0.54f);
            rgba[2] = (uint8_t)pt_to_level(shade * 0.42f);
            rgba[3] = 255;
        }
    }
    pt_free(mottle);
    return picture;
}

// A wall is built in the plane z = 0, facing +z. This is a rectangle on it, `out_m` proud of it.
static void add_sheet(PtMeshBuilder *builder, vec3 color, vec2 low, vec2 high, float out_m) {
    const vec3 corners[] = {vec3(low, out_m), vec3(high.x, low.y, out_m), vec3(high, out_m),
                            vec3(low.x, high.y, out_m)};
    builder->color = color;
    pt_builder_polygon(builder, corners, 4);
}

// A strip along a wall, between two points of its section: distance from the wall, and height.
// It is cut shorter where it stands out, to meet the next wall's in a mitre.
static void add_strip(PtMeshBuilder *builder, vec3 color, float half_m, vec2 low, vec2 high) {
    const vec3 corners[] = {vec3(low.x - half_m, low.y, low.x), vec3(half_m - low.x, low.y, low.x),
                            vec3(half_m - high.x, high.y, high.x),
                            vec3(high.x - half_m, high.y, high.x)};
    builder->color = color;
    pt_builder_polygon(builder, corners, 4);
}

// Every strip is steep, so that it is culled along with its wall.
static void add_wall(PtMeshBuilder *builder, float half_m, bool is_screen) {
    add_strip(builder, TRIM, half_m, vec2(0.025f, 0), vec2(0.025f, SKIRTING_M - 0.04f));
    add_strip(builder, TRIM, half_m, vec2(0.025f, SKIRTING_M - 0.04f), vec2(0, SKIRTING_M));
    add_strip(builder, is_screen ? SCREEN : PANELLING, half_m, vec2(0, SKIRTING_M),
              vec2(0, DADO_M));
    add_strip(builder, is_screen ? SCREEN : TRIM, half_m, vec2(0, DADO_M), vec2(0, DADO_M + 0.06f));
    add_strip(builder, is_screen ? SCREEN : PLASTER, half_m, vec2(0, DADO_M + 0.06f),
              vec2(0, CORNICE_M));
    add_strip(builder, TRIM, half_m, vec2(0, CORNICE_M), vec2(0.06f, PT_ROOM_HEIGHT_M));
}

static void add_door(PtMeshBuilder *builder, float x) {
    add_sheet(builder, TRIM, vec2(x - 0.6f, 0), vec2(x + 0.6f, 2.3f), 0.035f);
    add_sheet(builder, DOOR, vec2(x - 0.5f, 0), vec2(x + 0.5f, 2.2f), 0.045f);
    for (int i = 0; i < 4; i++) {
        vec2 low = vec2(x + (i % 2 ? 0.06f : -0.36f), i / 2 ? 1.15f : 0.2f);
        add_sheet(builder, scale(DOOR, 0.6f), low, add(low, vec2(0.3f, i / 2 ? 0.88f : 0.7f)),
                  0.055f);
    }
    add_sheet(builder, OCHRE, vec2(x + 0.32f, 1), vec2(x + 0.46f, 1.04f), 0.055f);
}

// Two hills under a square sun.
static void add_painting(PtMeshBuilder *builder, float x) {
    add_sheet(builder, DARK, vec2(x - 0.7f, 1.6f), vec2(x + 0.7f, 2.6f), 0.01f);
    add_sheet(builder, TRIM, vec2(x - 0.64f, 1.66f), vec2(x + 0.64f, 2.54f), 0.02f);
    add_sheet(builder, OCHRE, vec2(x + 0.22f, 2.2f), vec2(x + 0.44f, 2.42f), 0.03f);
    for (int i = 0; i < 2; i++) {
        float middle = x + (i ? 0.2f : -0.16f);
        float out_m = i ? 0.04f : 0.03f;
        const vec3 hill[] = {vec3(middle - 0.38f, 1.74f, out_m), vec3(middle + 0.36f, 1.74f, out_m),
                             vec3(middle, i ? 2.1f : 2.36f, out_m)};
        builder->color = i ? DOOR : PANELLING;
        pt_builder_polygon(builder, hill, 3);
    }
}

static void add_walls(PtMeshBuilder *builder) {
    for (int i = 0; i < 4; i++) {
        float away_m = i % 2 ? PT_ROOM_HALF_WIDTH_M : PT_ROOM_HALF_DEPTH_M;
        // Written out, as a quarter turn by sine and cosine would leave the walls slightly askew.
        vec3 inward = vec3((i == 1) - (i == 3), 0, (i == 0) - (i == 2));
        builder->transform = (mat4){vec4(inward.z, 0, -inward.x, 0), vec4(0, 1, 0, 0),
                                    vec4(inward, 0), vec4(scale(inward, -away_m), 1)};
        add_wall(builder, i % 2 ? PT_ROOM_HALF_DEPTH_M : PT_ROOM_HALF_WIDTH_M, i == 0);
        if (i > 0) {
            add_painting(builder, i == 2 ? -1.5f : 0.4f);
        }
        if (i > 1) {
            add_door(builder, 2.6f);
        }
    }
}

PtSurface *pt_room(PtPool *pool, uint32_t seed) {
    const float x = PT_ROOM_HALF_WIDTH_M;
    const float y = PT_ROOM_HEIGHT_M;
    const float z = PT_ROOM_HALF_DEPTH_M;
    const vec3 ground[] = {{-x, 0, z}, {x, 0, z}, {x, 0, -z}, {-x, 0, -z}};
    const vec3 ceiling[] = {{-x, y, -z}, {x, y, -z}, {x, y, z}, {-x, y, z}};
    PtBitmap *planks = paint_planks(pool, seed);
    PtMeshBuilder builder = pt_mesh_builder(pool);
    pt_builder_polygon(&builder, ground, 4);
    builder.color = TRIM;
    pt_builder_polygon(&builder, ceiling, 4);
    add_walls(&builder);
    PtSurface *room = pt_builder_finish(&builder);
    if (room) {
        room->parts[0].has_uvs = true;
        room->parts[0].picture = planks;
        for (int i = 0; i < 4; i++) {
            room->vertices[i].uv = scale(vec2(ground[i].x, -ground[i].z), 1 / PLANKS_SIZE_M);
        }
    }
    return room;
}
