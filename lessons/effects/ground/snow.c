#include "lessons/effects/ground/snow.h"

#include "common/maths/glsl.h"
#include "lessons/effects/ground/clipmap.h"
#include "lessons/props/textures/grain.h"

enum { EARTH_CELLS = 40, CASTING_RINGS = 2 };

static const float FINEST_WIDTH_M = 7.68f, GRAIN_M = 4, HAZE_M = 55;
static const float SHADOW_RADIUS_M = 9, SHADOW_REACH_M = 12;

PtSnow *pt_snow_create(PtPool *pool, const PtSnowDesc *desc) {
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtSnow snow = {.depth_m = 0.25f, .desc = *desc};
    snow.desc.cell_m = desc->cell_m != 0 ? desc->cell_m : 0.08f;
    float cells = 4 * rintf(FINEST_WIDTH_M / snow.desc.cell_m / 4);
    snow.rings = pt_rings_create(own, (int)clamp(cells, 32, 1e6f));
    snow.earth = pt_rings_create(own, EARTH_CELLS);
    snow.tracks = pt_tracks_create(own, &desc->tracks);
    snow.grain = pt_grain_texture(own, desc->seed);
    if (pt_error(own)) {
        return pt_pool_give(own, NULL);
    }
    pt_snow_set_origin(&snow, (PtPlace){0});
    return pt_pool_give(own, pt_copy(own, &snow, sizeof snow));
}

void pt_snow_set_origin(PtSnow *snow, PtPlace origin) {
    snow->tracks->origin = origin;
    snow->hills = pt_hills(snow->desc.seed, snow->desc.hill_height_m, origin);
}

// The hills are smooth, so a coarse grid will do. It is wider than the window by the two cells that
// it may be off centre, and the two in which its edge is stitched.
void pt_snow_capture(PtSnow *snow, PtFrame *frame, const PtSet *makers) {
    PtTracks *tracks = snow->tracks;
    PtWindow window = pt_tracks_window(tracks);
    PtDraw draw = {.shader = &pt_earth_shader, .cull = PT_CULL_NONE};
    PtRing grid = pt_rings_place(snow->earth, 0, window.width_m / (EARTH_CELLS - 8), tracks->origin,
                                 add(window.corner, vec2(window.width_m / 2)), &draw);
    PtEarthUniforms uniforms = {pt_tracks_begin_ground(tracks, frame), snow->hills, grid.anchor,
                                grid.cell_m};
    draw.uniforms = PT_BYTES(uniforms);
    pt_draw(frame, &draw);
    pt_tracks_capture(tracks, frame, makers);
}

static PtSnowUniforms ring_uniforms(const PtSnow *snow, const PtStage *stage, int level,
                                    PtDraw *draw) {
    static const vec3 TINTS[] = {{0.9f, 0.35f, 0.1f}, {0.12f, 0.35f, 0.9f}, {0.2f, 0.6f, 0.15f}};
    PtPlace origin = snow->tracks->origin;
    return (PtSnowUniforms){
        .scene = stage->scene,
        .hills = snow->hills,
        .window = pt_tracks_window(snow->tracks),
        .ring = pt_rings_place(snow->rings, level, snow->desc.cell_m, origin, snow->focus, draw),
        .tint = snow->tints_rings ? TINTS[level % PT_COUNT(TINTS)] : vec3(1),
        .depth_m = snow->depth_m,
        .grain_shift = {(float)fmod(origin.x / GRAIN_M, 1), (float)fmod(origin.z / GRAIN_M, 1)},
        .grain_m = GRAIN_M,
        .haze_m = HAZE_M};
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
    pt_set_cast(things, frame, stage->scene.sun_projection, (PtRect){0});
    for (int level = 0; level < CASTING_RINGS; level++) {
        PtDraw draw = {.shader = &pt_snow_caster_shader,
                       .textures = {pt_tracks_mask(snow->tracks)}};
        PtSnowUniforms uniforms = ring_uniforms(snow, stage, level, &draw);
        draw.uniforms = PT_BYTES(uniforms);
        pt_draw(frame, &draw);
    }
}

void pt_snow_draw(const PtSnow *snow, PtFrame *frame, const PtStage *stage) {
    for (int level = 0; level < PT_SNOW_RINGS; level++) {
        PtDraw draw = {.shader = &pt_snow_shader,
                       .textures = {pt_tracks_mask(snow->tracks), stage->shadow_map, snow->grain},
                       .cull = PT_CULL_BACK};
        PtSnowUniforms uniforms = ring_uniforms(snow, stage, level, &draw);
        draw.uniforms = PT_BYTES(uniforms);
        pt_stage_draw(stage, frame, &draw);
    }
    pt_stage_draw_sky(stage, frame);
}
