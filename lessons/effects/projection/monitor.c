// Monitors. <pixeltwin/effects/projection.h> declares what is here.
#include <pixeltwin/effects/projection.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/maths/random.h"
#include "shaders/cctv/screen.h"
#include <pixeltwin/core/base.h>

typedef struct PtMonitorInternal {
    PtTexture *no_signal;
} PtMonitorInternal;

#define GAP 0.008f // between two pictures, as a share of the screen's height
#define SNOW_TEXELS vec2(160, 90)
#define SNOW_NOISE 0.7f

// On a screen that runs from -1 to 1.
typedef struct {
    vec2 middle, reach;
} Tile;

static const Tile LAYOUTS[PT_MONITOR_INPUTS][PT_MONITOR_INPUTS] = {
    {{{0, 0}, {1, 1}}},
    {{{-0.5f, 0}, {0.5f, 1}}, {{0.5f, 0}, {0.5f, 1}}},
    {{{-1 / 3.0f, 0}, {2 / 3.0f, 1}},
     {{2 / 3.0f, 0.5f}, {1 / 3.0f, 0.5f}},
     {{2 / 3.0f, -0.5f}, {1 / 3.0f, 0.5f}}},
};

PtMonitor *pt_monitor_create(PtPool *pool) {
    PtPool *own = pt_pool_create(pool);
    PtMonitorInternal *internal = own ? PT_NEW(own, PtMonitorInternal, 1) : NULL;
    if (!internal) {
        return pt_pool_give(own, NULL);
    }
    const uint8_t grey[] = {90, 95, 110, 255};
    *internal = (PtMonitorInternal){
        .no_signal = pt_texture_create(
            own, &(PtTextureDesc){.name = "no-signal", .width = 1, .height = 1, .pixels = grey})};
    PtMonitor monitor = {.pose = pt_identity(),
                         .size_m = {1.6f, 0.9f},
                         .picture_count = 1,
                         .brightness = 1,
                         .pixelation = 1,
                         .internal = internal};
    return pt_pool_give(own, internal->no_signal ? pt_copy(own, &monitor, sizeof monitor) : NULL);
}

// Lines less than two pixels apart would turn into broad false bands, so they blur before that.
static float line_sharpness(const PtMonitor *monitor, const PtCamera *camera) {
    float spacing_m = monitor->size_m.y * pt_scale_of(monitor->pose) / PT_MONITOR_LINES;
    float pixel_m = distance(camera->eye, xyz(monitor->pose.w)) * camera->pixel_rad;
    return smoothstep(2, 3, spacing_m / pixel_m);
}

static vec2 texels_of(const PtTexture *picture) {
    const PtTextureDesc *desc = pt_texture_desc(picture);
    return vec2((float)desc->width, (float)desc->height);
}

void pt_monitor_draw(const PtMonitor *monitor, PtFrame *frame, const PtCamera *camera) {
    PtMat4 to_clip = pt_compose(pt_compose(camera->projection, camera->view), monitor->pose);
    vec2 half_m = scale(monitor->size_m, 0.5f);
    int count = min(monitor->picture_count, (int)PT_MONITOR_INPUTS);
    for (int i = 0; i < count; i++) {
        Tile tile = LAYOUTS[count - 1][i];
        PtTexture *picture = monitor->pictures[i];
        vec2 reach_m = sub(mul(tile.reach, half_m), vec2(count > 1 ? GAP * half_m.y : 0));
        PtMat4 place = pt_compose(pt_translation(vec3(mul(tile.middle, half_m), 0)),
                                  pt_scaling(vec3(reach_m, 1)));
        vec2 middle = scale(picture ? texels_of(picture) : SNOW_TEXELS, 0.5f);
        vec2 texels_per_m = divide(middle, reach_m);
        PtScreenUniforms uniforms = {
            .to_clip = pt_compose(to_clip, place),
            .middle = middle,
            .reach = scale(reach_m, min(texels_per_m.x, texels_per_m.y)),
            .lines = scale(vec2(tile.middle.y + 1, reach_m.y / half_m.y), PT_MONITOR_LINES / 2.0f),
            .block = (float)max(monitor->pixelation, 1),
            .gain = sqrtf(monitor->brightness),
            .line_depth = monitor->scan_lines,
            .line_sharpness = line_sharpness(monitor, camera),
            .noise = picture ? monitor->noise : SNOW_NOISE,
            .key = pt_hash(pt_hash(monitor->seed) + (uint32_t)i)};
        pt_draw(frame, &(PtDraw){.shader = &pt_screen_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {picture ? picture : monitor->internal->no_signal},
                                 .cull = PT_CULL_BACK});
    }
}
