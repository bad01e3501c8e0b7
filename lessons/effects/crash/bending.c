#include "lessons/effects/crash/bending.h"

#include "common/maths/transform.h"

// The same shader casts the shadow, so that it bends alike. That pass keeps no colours, and may not
// read its own target, so any texture can stand in for the shadow map there.
void pt_bending_draw(const PtBending *bending, PtFrame *frame, const PtStage *stage,
                     bool is_shadow) {
    const PtModel *model = bending->model;
    PtBendingUniforms uniforms = bending->uniforms;
    uniforms.scene = stage->scene;
    uniforms.scene.view_projection =
        is_shadow ? stage->scene.sun_projection : stage->scene.view_projection;
    if (!pt_ball_is_seen(pt_compose(uniforms.scene.view_projection, uniforms.model), model->centre,
                         model->radius_m + bending->growth_m)) {
        return;
    }
    for (const PtModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        uniforms.material = part->material;
        pt_draw(frame, &(PtDraw){.shader = bending->shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {is_shadow ? part->picture : stage->shadow_map,
                                              part->picture, bending->data},
                                 .mesh = model->mesh,
                                 .first_triangle = part->first_triangle,
                                 .triangle_count = part->triangle_count,
                                 .cull = model->cull});
    }
}
