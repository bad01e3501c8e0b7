// The forward renderer. <pixeltwin/effects/scene.h> declares what is here.
#include "shaders/shared/scene.h"
#include <pixeltwin/effects/scene.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/props/textures/paving.h"
#include "shaders/stage/ground.h"
#include "shaders/stage/sky.h"
#include <pixeltwin/core/base.h>

typedef struct PtStageInternal {
    PtMesh *ground;
    PtTexture *paving;
    PtVec4 footprints[PT_MAX_FOOTPRINTS];
    int footprint_count;
} PtStageInternal;

enum { SHADOW_SIZE = 1024, GROUND_CELLS = 12, GROUND_POINTS = GROUND_CELLS + 1 };

static const float GROUND_RADIUS_M = 60;

// Cells are small near the middle. Across one vast triangle, floats would place a shadow badly.
PtMesh *pt_ground_mesh(PtPool *pool) {
    typedef struct {
        vec2 place;
    } Vertex;
    Vertex vertices[GROUND_POINTS * GROUND_POINTS];
    uint32_t indices[GROUND_CELLS * GROUND_CELLS * 6];
    int count = 0;
    for (uint32_t i = 0; i < GROUND_POINTS * GROUND_POINTS; i++) {
        uint32_t column = i % GROUND_POINTS;
        uint32_t row = i / GROUND_POINTS;
        vec2 even = sub(scale(vec2((float)column, (float)row), 2.0f / GROUND_CELLS), vec2(1));
        vertices[i].place = mul(even, vec2(fabsf(even.x), fabsf(even.y)));
        const uint32_t corners[] = {0, GROUND_POINTS, 1, 1, GROUND_POINTS, GROUND_POINTS + 1};
        for (int k = 0; k < 6 && column < GROUND_CELLS && row < GROUND_CELLS; k++) {
            indices[count++] = i + corners[k];
        }
    }
    return pt_mesh_create(pool, &(PtMeshDesc){.name = "ground",
                                              .layout = PT_LAYOUT(Vertex, place),
                                              .vertices = vertices,
                                              .vertex_count = PT_COUNT(vertices),
                                              .indices = indices,
                                              .triangle_count = count / 3});
}

static PtScene daylight(vec3 centre, float radius_m) {
    vec3 to_sun = normalize(vec3(-0.62f, 0.62f, 0.48f));
    PtMat4 sun_view = pt_look_at(add(centre, scale(to_sun, 2 * radius_m)), centre, vec3(0, 1, 0));
    PtMat4 sun_lens = pt_orthographic(radius_m, radius_m, 0, 5 * radius_m);
    return (PtScene){.sun_projection = pt_compose(sun_lens, sun_view),
                     .to_sun = to_sun,
                     .shadow_texel_m = 2 * radius_m / SHADOW_SIZE,
                     .sun_color = {1.75f, 1.55f, 1.25f},
                     .zenith_color = {0.10f, 0.24f, 0.58f},
                     .horizon_color = {0.72f, 0.78f, 0.86f},
                     .bounce_color = {0.24f, 0.21f, 0.18f}};
}

PtStage *pt_stage_create_unpaved(PtPool *pool, PtVec3 centre, float radius_m) {
    PtPool *own = pt_pool_create(pool);
    PtStageInternal *internal = own ? PT_NEW(own, PtStageInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    PtStage stage = {.scene = daylight(centre, radius_m), .internal = internal};
    stage.shadow_map = pt_texture_create(own, &(PtTextureDesc){.name = "shadow-map",
                                                               .width = SHADOW_SIZE,
                                                               .height = SHADOW_SIZE,
                                                               .format = PT_DEPTH32F,
                                                               .filter = PT_NEAREST});
    return pt_pool_give(own, stage.shadow_map ? pt_copy(own, &stage, sizeof stage) : NULL);
}

void pt_stage_aim_sun(PtStage *stage, PtVec3 to_sun, PtVec3 centre, float radius_m, float reach_m) {
    float texel_m = 2 * radius_m / SHADOW_SIZE;
    PtMat4 view = pt_look_at(add(centre, scale(to_sun, reach_m)), centre, vec3(0, 1, 0));
    view.w.x = rintf(view.w.x / texel_m) * texel_m;
    view.w.y = rintf(view.w.y / texel_m) * texel_m;
    stage->scene.sun_projection =
        pt_compose(pt_orthographic(radius_m, radius_m, 0, 2 * reach_m), view);
    stage->scene.to_sun = to_sun;
    stage->scene.shadow_texel_m = texel_m;
}

PtStage *pt_stage_create(PtPool *pool, PtVec3 centre, float radius_m, uint32_t seed) {
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtStage *stage = pt_stage_create_unpaved(own, centre, radius_m);
    PtBitmap *paving = stage ? pt_paving_picture(own, seed) : NULL;
    if (!paving) {
        return pt_pool_give(own, NULL);
    }
    stage->internal->paving = pt_texture_create(own, &(PtTextureDesc){.name = "paving",
                                                                      .width = paving->width,
                                                                      .height = paving->height,
                                                                      .filter = PT_TRILINEAR,
                                                                      .wrap = PT_REPEAT,
                                                                      .pixels = paving->rgba,
                                                                      .gamma_encoded = true});
    stage->internal->ground = pt_ground_mesh(own);
    pt_free(paving);
    return pt_pool_give(own, stage->internal->paving && stage->internal->ground ? stage : NULL);
}

void pt_stage_add_footprint(PtStage *stage, PtVec3 centre, float radius_m) {
    if (stage->internal->footprint_count < PT_MAX_FOOTPRINTS) {
        stage->internal->footprints[stage->internal->footprint_count++] =
            vec4(centre.x, centre.z, 1 / (radius_m * radius_m), 0.75f);
    }
}

PtStage pt_stage_seen_by(const PtStage *stage, const PtCamera *camera) {
    PtStage view = *stage;
    view.scene.view_projection = pt_compose(camera->projection, camera->view);
    view.scene.eye = camera->eye;
    view.scene.pixel_rad = camera->pixel_rad;
    view.screen_to_direction = pt_camera_screen_to_direction(camera);
    view.culling = view.scene.view_projection;
    return view;
}

void pt_stage_draw(const PtStage *stage, PtFrame *frame, const PtDraw *draw) {
    PtDraw in_view = *draw;
    in_view.viewport = stage->viewport;
    in_view.scissor = stage->scissor;
    in_view.clockwise_front = stage->clockwise_front;
    pt_draw(frame, &in_view);
}

void pt_stage_begin_shadows(PtStage *stage, PtFrame *frame, const PtCamera *camera) {
    *stage = pt_stage_seen_by(stage, camera);
    pt_pass(frame, &(PtPass){.name = "shadow", .depth = {.texture = stage->shadow_map}});
}

void pt_stage_begin_scene(const PtStage *stage, PtFrame *frame, PtTexture *color,
                          PtTexture *depth) {
    pt_pass(frame,
            &(PtPass){.name = "scene",
                      .color[0] = {color, .clear_color = vec4(stage->scene.horizon_color, 1)},
                      .depth = {.texture = depth}});
}

void pt_stage_draw_backdrop(const PtStage *stage, PtFrame *frame) {
    PtGroundUniforms ground = {
        .scene = stage->scene, .tile_m = PT_PAVING_SIZE_M, .radius_m = GROUND_RADIUS_M};
    for (int i = 0; i < stage->internal->footprint_count; i++) {
        ground.footprints[i] = stage->internal->footprints[i];
    }
    pt_stage_draw(stage, frame,
                  &(PtDraw){.shader = &pt_ground_shader,
                            .uniforms = PT_BYTES(ground),
                            .textures = {stage->shadow_map, stage->internal->paving},
                            .mesh = stage->internal->ground,
                            .cull = PT_CULL_BACK});
    pt_stage_draw_sky(stage, frame);
}

void pt_stage_draw_sky(const PtStage *stage, PtFrame *frame) {
    PtSkyUniforms sky = {stage->scene, stage->screen_to_direction};
    pt_stage_draw(
        stage, frame,
        &(PtDraw){.shader = &pt_sky_shader, .uniforms = PT_BYTES(sky), .depth.read_only = true});
}
