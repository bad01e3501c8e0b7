// Volumetric fog. <pixeltwin/effects/projection.h> declares what is here.
#include <pixeltwin/effects/projection.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/engine/render/deferred_renderer.h"
#include "lessons/engine/render/target.h"
#include "shaders/fog/fog.h"
#include <pixeltwin/core/base.h>

typedef struct PtFogInternal {
    PtPool *pool;
    PtTexture *marched, *blurred; // they are made when needed, and follow the view's size
} PtFogInternal;

PtFog *pt_fog_create(PtPool *pool) {
    PtPool *own = pt_pool_create(pool);
    PtFogInternal *internal = own ? PT_NEW(own, PtFogInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    *internal = (PtFogInternal){.pool = own};
    PtFog fog = {.density = 0.5f,
                 .forward = 0.4f,
                 .steps = 8,
                 .jitter = 1,
                 .blurs = true,
                 .shrink = 2,
                 .internal = internal};
    return pt_pool_give(own, pt_copy(own, &fog, sizeof fog));
}

static vec2 size_of(const PtTexture *texture) {
    return vec2((float)pt_texture_desc(texture)->width, (float)pt_texture_desc(texture)->height);
}

static bool fit_targets(PtFog *fog, const PtView *view, int shrink) {
    const PtTextureDesc *full = pt_texture_desc(view->light);
    PtTextureDesc desc = {.width = (full->width + shrink - 1) / shrink,
                          .height = (full->height + shrink - 1) / shrink,
                          .format = PT_RGBA32F};
    desc.name = "fog";
    fog->internal->marched = pt_target_refit(fog->internal->pool, fog->internal->marched, &desc);
    desc.name = "blurred-fog";
    fog->internal->blurred = pt_target_refit(fog->internal->pool, fog->internal->blurred, &desc);
    return fog->internal->marched && fog->internal->blurred;
}

// A stored depth d is 1/2 + (A z + B) / -2z, where A and B come from the projection's third row.
static PtHaze haze_of(const PtCamera *camera, int shrink) {
    float a = camera->projection.z.z;
    float b = camera->projection.w.z;
    return (PtHaze){.depth_to_nearness = {2 / b, (a - 1) / b}, .shrink = (float)shrink};
}

// From a pixel's number, in a target of that size, to where its centre lies from -1 to 1.
static PtMat4 pixel_to_screen(vec2 size) {
    return pt_compose(pt_translation(vec3(1 / size.x - 1, 1 / size.y - 1, 0)),
                      pt_scaling(vec3(2 / size.x, 2 / size.y, 1)));
}

static void march(const PtFog *fog, PtFrame *frame, const PtTheatre *theatre, const PtView *view,
                  PtHaze haze) {
    const PtCamera *camera = &view->camera;
    PtMat4 from_pixel = pixel_to_screen(size_of(view->light));
    PtMat4 from_texel = pt_compose(from_pixel, pt_scaling(vec3(haze.shrink, haze.shrink, 1)));

    // This puts the centre of each texel on the centre of the pixel whose ray it follows.
    PtMat4 to_small =
        pt_compose(pixel_to_screen(size_of(fog->internal->marched)), pt_inverse(from_texel));
    PtMat4 to_clip = pt_compose(to_small, pt_compose(camera->projection, camera->view));

    // The shader passes a direction, so the offset must come from its z.
    from_pixel.z = vec4(xy(from_pixel.w), 1, 0);
    int steps = max(fog->steps, 1);
    PtMarchUniforms uniforms = {.haze = haze,
                                .pixel_to_way =
                                    pt_compose(pt_camera_screen_to_direction(camera), from_pixel),
                                .eye = camera->eye,
                                .density = fog->density,
                                .steps = (float)steps,
                                .jitter = fog->jitter,
                                .forward = fog->forward};
    pt_view_pass(view, frame,
                 &(PtPass){.name = "fog", .color[0] = {.texture = fog->internal->marched}});
    for (int i = 0; i < theatre->spot_count; i++) {
        const PtSpotLight *light = &theatre->spots[i];
        uniforms.spot = pt_theatre_spot(theatre, i);
        uniforms.opening = min(pt_gate_reach(light->gate), vec2(1));
        PtMat4 volume = pt_compose(pt_spot_volume(light), pt_scaling(vec3(uniforms.opening, 1)));
        uniforms.volume_to_clip = pt_compose(to_clip, volume);
        pt_draw(frame, &(PtDraw){.shader = &pt_march_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {view->depth, light->gate->target,
                                              theatre->internal->shadows},
                                 .mesh = theatre->internal->pyramid,
                                 .instance_count = (steps - 1) / PT_STEPS_PER_INSTANCE + 1,
                                 .cull = PT_CULL_FRONT,
                                 .blend = PT_BLEND_ADD});
    }
}

void pt_fog_draw(PtFog *fog, PtFrame *frame, const PtTheatre *theatre, const PtView *view) {
    int shrink = max(fog->shrink, 1);
    if (!view->light || !fit_targets(fog, view, shrink)) {
        return;
    }
    PtHazeUniforms uniforms = {haze_of(&view->camera, shrink)};
    march(fog, frame, theatre, view, uniforms.haze);
    if (fog->blurs) {
        pt_view_pass(
            view, frame,
            &(PtPass){.name = "fog-blur", .color[0] = {.texture = fog->internal->blurred}});
        pt_draw(frame, &(PtDraw){.shader = &pt_fog_blur_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {fog->internal->marched, view->depth}});
    }
    pt_view_pass(view, frame,
                 &(PtPass){.name = "shafts", .color[0] = {view->light, .load = PT_KEEP}});
    pt_draw(frame,
            &(PtDraw){.shader = &pt_fog_enlarge_shader,
                      .uniforms = PT_BYTES(uniforms),
                      .textures = {fog->blurs ? fog->internal->blurred : fog->internal->marched,
                                   view->depth},
                      .blend = PT_BLEND_ADD});
}
