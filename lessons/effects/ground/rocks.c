// Rocks. <pixeltwin/effects/ground.h> declares what is here.
#include <pixeltwin/effects/ground.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/effects/ground/rock_shapes.h"
#include "lessons/engine/render/camera.h"
#include "lessons/props/textures/grain.h"
#include "shaders/asteroids/asteroid_shaders.h"
#include <pixeltwin/core/base.h>

// The cube has 2, 4, 8... 64 cells along an edge.
enum { PT_ROCK_LEVELS = 6 };

typedef struct PtRocksInternal {
    PtMesh *cubes[PT_ROCK_LEVELS], *instances[PT_ROCK_LEVELS];
    struct PtRockInstance *sorted;
    PtTexture *grain;
} PtRocksInternal;

// No height is above this: 1 of noise, 2/3 along the long axis, and the rims of a few craters.
static const float HIGHEST = 2;

typedef struct {
    vec2 texel;
} Vertex;

typedef struct PtRockInstance {
    vec4 ball, turn;
    vec2 kind;
} Instance;

// A vertex knows only which texel of the maps is its own. The shader works out the rest.
static PtMesh *cube_mesh(PtPool *pool, int cells) {
    int side = cells + 1;
    int stride = PT_FACE_CELLS / cells;
    Vertex *vertices = PT_NEW(pool, Vertex, (size_t)(6 * side * side));
    uint32_t *indices = PT_NEW(pool, uint32_t, (size_t)(36 * cells * cells));
    if (!vertices || !indices) {
        return NULL;
    }
    int count = 0;
    for (int i = 0; i < 6 * side * side; i++) {
        int column = i % side;
        int row = i / side % side;
        int face = i / (side * side);
        int face_row = face / 3;
        vertices[i].texel = vec2((float)(face % 3 * PT_FACE_TEXELS + column * stride),
                                 (float)(face_row * PT_FACE_TEXELS + row * stride));
        const int corners[] = {0, 1, side + 1, 0, side + 1, side};
        for (int k = 0; k < 6 && column < cells && row < cells; k++) {
            indices[count++] = (uint32_t)(i + corners[k]);
        }
    }
    PtMesh *mesh = pt_mesh_create(pool, &(PtMeshDesc){.name = "cube",
                                                      .layout = PT_LAYOUT(Vertex, texel),
                                                      .vertices = vertices,
                                                      .vertex_count = 6 * side * side,
                                                      .indices = indices,
                                                      .triangle_count = count / 3});
    pt_free(vertices);
    pt_free(indices);
    return mesh;
}

PtRocks *pt_rocks_create(PtPool *pool, int capacity, int shape_count, uint32_t seed) {
    PtPool *own = pt_pool_create(pool);
    PtRocksInternal *internal = own ? PT_NEW(own, PtRocksInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtRocks rocks = {.strength = 0.5f,
                     .cell_pixels = 9,
                     .to_sun = normalize(vec3(0.8f, 0.45f, 0.33f)),
                     .capacity = capacity,
                     .internal = internal};
    rocks.shapes = pt_rock_shapes_create(own, shape_count, seed);
    internal->grain = pt_grain_texture(own, seed);
    internal->sorted = PT_NEW(own, Instance, (size_t)capacity);
    for (int level = 0; internal->sorted && level < PT_ROCK_LEVELS; level++) {
        internal->cubes[level] = cube_mesh(own, 2 << level);
        internal->instances[level] =
            pt_mesh_create(own, &(PtMeshDesc){.name = "rocks",
                                              .layout = PT_LAYOUT(Instance, ball, turn, kind),
                                              .vertices = internal->sorted,
                                              .vertex_count = capacity});
    }
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &rocks, sizeof rocks));
}

// An edge of the cube becomes about a quarter of the way round the rock.
static int level_of(const PtRocks *rocks, const PtCamera *camera, const PtRock *rock) {
    float pixel_m = distance(camera->eye, rock->centre) * camera->pixel_rad;
    float edge_pixels = PT_PI / 2 * rock->radius_m / pixel_m;
    int level = 0;
    while (level < PT_ROCK_LEVELS - 1 && edge_pixels > (float)(2 << level) * rocks->cell_pixels) {
        level++;
    }
    return level;
}

static Instance instance_of(const PtRocks *rocks, const PtRock *rock) {
    float half_rad = rock->angle_rad / 2;
    return (Instance){.ball = vec4(rock->centre, rock->radius_m),
                      .turn = vec4(scale(rock->axis, sinf(half_rad)), cosf(half_rad)),
                      .kind = {(float)clamp(rock->shape, 0, rocks->shapes->count - 1), rock->rust}};
}

// The finest come first. They are mostly the nearest, and hide others before those are shaded.
void pt_rocks_draw(PtRocks *rocks, PtFrame *frame, const PtCamera *camera, const PtRock *list,
                   int count) {
    const PtRockShapes *shapes = rocks->shapes;
    PtRockUniforms uniforms = {.view_projection = pt_compose(camera->projection, camera->view),
                               .eye = camera->eye,
                               .pixel_rad = camera->pixel_rad,
                               .to_sun = rocks->to_sun,
                               .strength = rocks->strength,
                               .from_texture = shapes->directions != PT_DIRECTIONS_BY_FORMULA,
                               .gain = shapes->internal->gain,
                               .bias = shapes->internal->bias,
                               .flat_normals = rocks->flat_normals,
                               .swim = rocks->swims};
    for (int level = PT_ROCK_LEVELS - 1; level >= 0; level--) {
        int chosen = 0;
        for (const PtRock *rock = list; rock < list + min(count, rocks->capacity); rock++) {
            float reach_m = rock->radius_m * (1 + HIGHEST * rocks->strength);
            if (level_of(rocks, camera, rock) == level &&
                pt_ball_is_seen(uniforms.view_projection, rock->centre, reach_m)) {
                rocks->internal->sorted[chosen++] = instance_of(rocks, rock);
            }
        }
        if (chosen > 0 &&
            pt_mesh_update(rocks->internal->instances[level], 0, chosen, rocks->internal->sorted)) {
            pt_draw(frame, &(PtDraw){.shader = &pt_rock_shader,
                                     .uniforms = PT_BYTES(uniforms),
                                     .textures = {shapes->height_maps, shapes->direction_map,
                                                  rocks->internal->grain},
                                     .mesh = rocks->internal->cubes[level],
                                     .instances = rocks->internal->instances[level],
                                     .instance_count = chosen,
                                     .cull = PT_CULL_BACK});
        }
    }
}

void pt_rocks_draw_space(const PtRocks *rocks, PtFrame *frame, const PtCamera *camera) {
    PtSpaceUniforms uniforms = {pt_camera_screen_to_direction(camera), rocks->to_sun,
                                camera->pixel_rad};
    pt_draw(frame, &(PtDraw){.shader = &pt_space_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .depth.read_only = true});
}
