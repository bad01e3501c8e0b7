#include "lessons/effects/ground/snow.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/effects/ground/clipmap.h"
#include "lessons/engine/render/scene_pass.h"
#include "lessons/props/textures/grain.h"
#include "shaders/gbuffer/gbuffer_shaders.h"

enum { EARTH_CELLS = 40, CASTING_RINGS = 2 };

static const float FINEST_WIDTH_M = 7.68f, GRAIN_M = 4, HAZE_M = 55;
static const float SHADOW_RADIUS_M = 9, SHADOW_REACH_M = 12;

PtSnow *pt_snow_create(PtPool *pool, const PtSnowDesc *desc) {
    PtPool *own = pt_pool_create(pool);
    PtSnowInternal *internal = own ? PT_NEW(own, PtSnowInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtSnowInternal){.desc = *desc};
    PtSnow snow = {.depth_m = 0.25f, .internal = internal};
    internal->desc.cell_m = desc->cell_m != 0 ? desc->cell_m : 0.08f;
    float cells = 4 * rintf(FINEST_WIDTH_M / internal->desc.cell_m / 4);
    internal->rings = pt_clipmap_create(own, (int)clamp(cells, 32, 1e6f));
    internal->earth = pt_clipmap_create(own, EARTH_CELLS);
    snow.tracks = pt_tracks_create(own, &desc->tracks);
    internal->grain = pt_grain_texture(own, desc->seed);
    if (pt_error(own)) {
        return pt_pool_give(own, NULL);
    }
    pt_snow_set_origin(&snow, (PtPlace){0});
    return pt_pool_give(own, pt_copy(own, &snow, sizeof snow));
}

void pt_snow_set_origin(PtSnow *snow, PtPlace origin) {
    snow->tracks->origin = origin;
    snow->hills = pt_hills(snow->internal->desc.seed, snow->internal->desc.hill_height_m, origin);
}

// The hills are smooth, so a coarse grid will do. It is wider than the window by the two cells that
// it may be off centre, and the two in which its edge is stitched.
void pt_snow_capture(PtSnow *snow, PtFrame *frame, const PtSet *makers) {
    PtTracks *tracks = snow->tracks;
    PtWindow window = pt_tracks_window(tracks);
    PtDraw draw = {.shader = &pt_earth_shader, .cull = PT_CULL_NONE};
    PtRing grid =
        pt_clipmap_place(snow->internal->earth, 0, window.width_m / (EARTH_CELLS - 8),
                         tracks->origin, add(window.corner, vec2(window.width_m / 2)), &draw);
    PtEarthUniforms uniforms = {pt_tracks_begin_ground(tracks, frame), snow->hills, grid.anchor,
                                grid.cell_m};
    draw.uniforms = PT_BYTES(uniforms);
    pt_draw(frame, &draw);
    pt_tracks_capture(tracks, frame, makers);
}

static PtSnowUniforms ring_uniforms(const PtSnow *snow, const PtScene *scene, int level,
                                    PtDraw *draw) {
    static const vec3 TINTS[] = {{0.9f, 0.35f, 0.1f}, {0.12f, 0.35f, 0.9f}, {0.2f, 0.6f, 0.15f}};
    PtPlace origin = snow->tracks->origin;
    return (PtSnowUniforms){
        .scene = *scene,
        .hills = snow->hills,
        .window = pt_tracks_window(snow->tracks),
        .ring = pt_clipmap_place(snow->internal->rings, level, snow->internal->desc.cell_m, origin,
                                 snow->focus, draw),
        .tint = snow->tints_rings ? TINTS[level % PT_COUNT(TINTS)] : vec3(1),
        .depth_m = snow->depth_m,
        .grain_shift = {(float)fmod(origin.x / GRAIN_M, 1), (float)fmod(origin.z / GRAIN_M, 1)},
        .grain_m = GRAIN_M,
        .haze_m = HAZE_M};
}

// Only the nearest rings cast shadows, as the others lie beyond the shadow map.
static void draw_rings(const PtSnow *snow, PtFrame *frame, const PtScenePass *pass) {
    static const PtShader *const SHADERS[] = {[PT_DEPTH_PASS] = &pt_snow_caster_shader,
                                              [PT_FORWARD_PASS] = &pt_snow_shader,
                                              [PT_GBUFFER_PASS] = &pt_snow_gbuffer_shader};
    bool is_depth = pass->kind == PT_DEPTH_PASS;
    for (int level = 0; level < (is_depth ? CASTING_RINGS : PT_SNOW_RINGS); level++) {
        PtDraw draw = {.shader = SHADERS[pass->kind],
                       .cull = is_depth ? PT_CULL_NONE : PT_CULL_BACK};
        PtSnowUniforms uniforms = ring_uniforms(snow, &pass->scene, level, &draw);
        draw.uniforms = PT_BYTES(uniforms);
        pt_scene_pass_draw(pass, frame, draw,
                           (PtNamedTexture[]){{"mask", pt_tracks_mask(snow->tracks)},
                                              {"grain", snow->internal->grain},
                                              {0}});
    }
}

static void draw_entry(const PtEffectEntry *effect, PtFrame *frame, const PtScenePass *pass) {
    draw_rings(effect->object, frame, pass);
}

void pt_set_add_snow(PtSet *set, const PtSnow *snow) {
    static const PtEffectType TYPE = {.draw = draw_entry};
    pt_set_add(set, &(PtPlaced){.effect = {&TYPE, .object = snow}});
}

static void light_for_winter(const PtSnow *snow, PtStage *stage) {
    vec3 centre = pt_hill_point(&snow->hills, snow->focus);
    pt_stage_aim_sun(stage, normalize(vec3(-0.76f, 0.47f, -0.42f)), centre, SHADOW_RADIUS_M,
                     SHADOW_REACH_M);
    stage->scene.sun_color = vec3(2.45f, 2.1f, 1.6f);
    stage->scene.zenith_color = vec3(0.04f, 0.12f, 0.34f);
    stage->scene.horizon_color = vec3(0.56f, 0.64f, 0.78f);
    stage->scene.bounce_color = vec3(0.85f, 0.8f, 0.8f);
}

void pt_snow_begin_shadows(const PtSnow *snow, PtFrame *frame, PtStage *stage,
                           const PtCamera *camera, const PtSet *things) {
    light_for_winter(snow, stage);
    pt_stage_begin_shadows(stage, frame, camera);
    PtScenePass pass = pt_sun_pass(stage);
    pt_set_draw_in(things, frame, &pass);
    draw_rings(snow, frame, &pass);
}

void pt_snow_draw(const PtSnow *snow, PtFrame *frame, const PtStage *stage) {
    PtScenePass pass = pt_forward_pass(stage);
    draw_rings(snow, frame, &pass);
    pt_stage_draw_sky(stage, frame);
}
