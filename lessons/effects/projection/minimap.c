#include <pixeltwin/effects/projection.h>

#include "common/maths/glsl.h"

static const float ALTITUDE_M = 30;

// Orthographic, so that tall things do not lean outwards and hide the ground behind them.
static PtCamera overhead_camera(const PtMinimap *map) {
    vec3 eye = add(map->centre, vec3(0, ALTITUDE_M, 0));
    float pixel_m = map->width_m / (float)map->box.width;
    float height_m = pixel_m * (float)map->box.height;
    return (PtCamera){.view = pt_look_at(eye, map->centre, map->up),
                      .projection =
                          pt_orthographic(map->width_m / 2, height_m / 2, 0, 2 * ALTITUDE_M),
                      .eye = eye,
                      .pixel_rad = pixel_m / ALTITUDE_M};
}

void pt_minimap_draw(const PtMinimap *map, PtFrame *frame, const PtStage *stage, const PtSet *set,
                     PtTexture *color, PtTexture *depth) {
    PtCamera camera = overhead_camera(map);
    PtStage view = pt_stage_seen_by(stage, &camera);
    view.viewport = map->box;
    pt_pass(frame, &(PtPass){.name = "minimap",
                             .color[0] = {.texture = color, .load = PT_KEEP},
                             .depth = {.texture = depth}});
    pt_set_draw(set, frame, &view);
    pt_stage_draw_backdrop(&view, frame);
}
