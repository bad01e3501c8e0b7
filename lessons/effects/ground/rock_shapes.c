#include "lessons/effects/ground/rock_shapes.h"

#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "shaders/asteroids/asteroid_shaders.h"

PtRockShapes *pt_rock_shapes_create(PtPool *pool, int count, uint32_t seed) {
    if (count < 1) {
        pt_fail(pool, "rocks need at least one shape");
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtRockShapesInternal *internal = own ? PT_NEW(own, PtRockShapesInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtRockShapesInternal){.gain = 1};
    PtRockShapes shapes = {.recipe = {.seed = seed,
                                      .octaves = 5,
                                      .frequency = 1.3f,
                                      .roughness = 0.36f,
                                      .craters = 18},
                           .count = count,
                           .internal = internal};
    PtTextureDesc map = {.name = "directions",
                         .width = 3 * PT_FACE_TEXELS,
                         .height = 2 * PT_FACE_TEXELS,
                         .persistent = true};
    shapes.direction_map = pt_texture_create(own, &map);
    map.name = "heights";
    map.layers = count;
    map.format = PT_RGBA32F;
    shapes.height_maps = pt_texture_create(own, &map);
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &shapes, sizeof shapes));
}

static bool is_same_recipe(const PtRockRecipe *a, const PtRockRecipe *b) {
    return a->seed == b->seed && a->octaves == b->octaves && a->frequency == b->frequency &&
           a->roughness == b->roughness && a->craters == b->craters && a->by_face == b->by_face;
}

static void bake_heights(const PtRockShapes *shapes, PtFrame *frame, int layer) {
    const PtRockRecipe *recipe = &shapes->recipe;
    PtRandom random = {.seed = pt_hash(recipe->seed) + (uint32_t)layer};
    PtHeightsUniforms uniforms = {.crater_count = (float)recipe->craters,
                                  .octaves = (float)max(recipe->octaves, 1),
                                  .frequency = clamp(recipe->frequency, 0, 16),
                                  .roughness = max(recipe->roughness, 0),
                                  .by_face = recipe->by_face,
                                  .seed = pt_hash(random.seed)};
    vec3 axis = pt_random_direction(&random);
    uniforms.long_axis = scale(axis, pt_random(&random, 0.4f, 1));
    for (int i = 0; i < PT_MAX_CRATERS; i++) {
        vec3 middle = pt_random_direction(&random);
        float size = pt_random(&random, 0, 1);
        uniforms.craters[i] = vec4(middle, 0.16f + 0.5f * size * size);
    }
    char name[20];
    pt_snprintf(name, sizeof name, "bake-%d", layer);
    pt_pass(frame, &(PtPass){.name = name, .color[0] = {shapes->height_maps, .layer = layer}});
    pt_draw(frame, &(PtDraw){.shader = &pt_heights_shader, .uniforms = PT_BYTES(uniforms)});
}

// Eight bits hold 0 to 1, so -1 to 1 must be squeezed into that.
static void bake_directions(PtRockShapes *shapes, PtFrame *frame) {
    bool is_squeezed = shapes->directions == PT_DIRECTIONS_BAKED;
    shapes->internal->gain = is_squeezed ? 0.5f : 1;
    shapes->internal->bias = is_squeezed ? 0.5f : 0;
    PtDirectionsUniforms uniforms = {shapes->internal->gain, shapes->internal->bias};
    pt_pass(frame, &(PtPass){.name = "directions", .color[0] = {.texture = shapes->direction_map}});
    pt_draw(frame, &(PtDraw){.shader = &pt_directions_shader, .uniforms = PT_BYTES(uniforms)});
}

void pt_rock_shapes_bake(PtRockShapes *shapes, PtFrame *frame) {
    if (!is_same_recipe(&shapes->recipe, &shapes->internal->baked)) {
        shapes->internal->baked = shapes->recipe;
        for (int layer = 0; layer < shapes->count; layer++) {
            bake_heights(shapes, frame, layer);
        }
    }
    if (shapes->directions != PT_DIRECTIONS_BY_FORMULA &&
        shapes->directions != shapes->internal->baked_directions) {
        shapes->internal->baked_directions = shapes->directions;
        bake_directions(shapes, frame);
    }
}
