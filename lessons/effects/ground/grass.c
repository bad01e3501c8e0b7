// Grass. <pixeltwin/effects/ground.h> declares what is here.
#include <pixeltwin/effects/ground.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "lessons/engine/render/scene_pass.h"
#include "shaders/gbuffer/gbuffer_shaders.h"
#include "shaders/snow/snow_shaders.h"

typedef struct PtGrassInternal {
    PtMesh *blade, *blades;
} PtGrassInternal;

enum { BLADES_IN_A_TUFT = 8 };

static const float SEEN_WITHIN_M = 50;

typedef struct {
    vec2 outline;
} Vertex;

typedef struct {
    vec2 root;
    vec3 growth;
} Blade;

static vec2 any_way(PtRandom *random) {
    float angle = pt_random(random, 0, 2 * PT_PI);
    return vec2(cosf(angle), sinf(angle));
}

// The blades of a tuft lean away from its middle, and the tufts grow shorter towards the rim.
static void sow(Blade *blades, int count, float radius_m, uint32_t seed) {
    PtRandom random = {.seed = seed};
    vec2 tuft = {0};
    for (int i = 0; i < count; i++) {
        if (i % BLADES_IN_A_TUFT == 0) {
            float out_m = radius_m * powf(pt_random(&random, 0, 1), 0.6f);
            tuft = scale(any_way(&random), out_m);
        }
        vec2 lean = any_way(&random);
        float length_m =
            pt_random(&random, 0.25f, 0.42f) * (1.15f - 0.6f * length(tuft) / radius_m);
        blades[i] = (Blade){add(tuft, scale(lean, 0.03f)), vec3(lean, length_m)};
    }
}

PtGrass *pt_grass_create(PtPool *pool, float radius_m, int blade_count, uint32_t seed) {
    PtPool *own = pt_pool_create(pool);
    PtGrassInternal *internal = own ? PT_NEW(own, PtGrassInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    static const Vertex OUTLINE[] = {
        {{-0.011f, 0}}, {{0.011f, 0}}, {{-0.009f, 0.55f}}, {{0.009f, 0.55f}}, {{0, 1}}};
    static const uint32_t INDICES[] = {0, 1, 2, 2, 1, 3, 2, 3, 4};
    Blade *blades = PT_NEW(own, Blade, (size_t)blade_count);
    if (!blades) {
        return pt_pool_give(own, NULL);
    }
    sow(blades, blade_count, radius_m, seed);
    PtGrass grass = {.blade_count = blade_count, .internal = internal};
    internal->blade = pt_mesh_create(own, &(PtMeshDesc){.name = "blade",
                                                        .layout = PT_LAYOUT(Vertex, outline),
                                                        .vertices = OUTLINE,
                                                        .vertex_count = PT_COUNT(OUTLINE),
                                                        .indices = INDICES,
                                                        .triangle_count = PT_COUNT(INDICES) / 3});
    internal->blades = pt_mesh_create(own, &(PtMeshDesc){.name = "blades",
                                                         .layout = PT_LAYOUT(Blade, root, growth),
                                                         .vertices = blades,
                                                         .vertex_count = blade_count});
    pt_free(blades);
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &grass, sizeof grass));
}

static void draw_entry(const PtEffectEntry *effect, PtFrame *frame, const PtScenePass *pass) {
    static const PtShader *const SHADERS[] = {[PT_DEPTH_PASS] = &pt_grass_caster_shader,
                                              [PT_FORWARD_PASS] = &pt_grass_shader,
                                              [PT_GBUFFER_PASS] = &pt_grass_gbuffer_shader};
    const PtGrass *grass = effect->object;
    const PtSnow *snow = effect->ground;
    PtPlace origin = snow->tracks->origin;
    PtGrassUniforms uniforms = {
        .scene = pass->scene,
        .hills = snow->hills,
        .window = pt_tracks_window(snow->tracks),
        .centre = {(float)(grass->centre.x - origin.x), (float)(grass->centre.z - origin.z)},
        .depth_m = snow->depth_m};
    if (grass->blade_count > 0 && distance(uniforms.centre, snow->focus) < SEEN_WITHIN_M) {
        pt_scene_pass_draw(pass, frame,
                           (PtDraw){.shader = SHADERS[pass->kind],
                                    .uniforms = PT_BYTES(uniforms),
                                    .mesh = grass->internal->blade,
                                    .instances = grass->internal->blades,
                                    .instance_count = grass->blade_count},
                           (PtNamedTexture[]){{"mask", pt_tracks_mask(snow->tracks)}, {0}});
    }
}

void pt_set_add_grass(PtSet *set, const PtGrass *grass, const PtSnow *snow) {
    static const PtEffectType TYPE = {.draw = draw_entry};
    pt_set_add(set, &(PtPlaced){.effect = {&TYPE, .object = grass, .ground = snow}});
}
