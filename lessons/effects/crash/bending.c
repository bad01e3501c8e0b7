#include "lessons/effects/crash/bending.h"

#include "lessons/engine/render/camera.h"

// The G-buffer's shader serves for depth too, as it bends alike and reads no shadow map.
void pt_bending_draw(const PtBending *bending, PtFrame *frame, const PtScenePass *pass) {
    const PtModel *model = bending->model;
    PtBendingUniforms uniforms = bending->uniforms;
    uniforms.scene = pass->scene;
    if (!pt_ball_is_seen(pt_compose(pass->culling, uniforms.model), model->centre,
                         model->radius_m + bending->growth_m)) {
        return;
    }
    const PtShader *shader =
        pass->kind == PT_FORWARD_PASS ? bending->forward_shader : bending->gbuffer_shader;
    for (const PtModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        uniforms.material = part->material;
        pt_scene_pass_draw_part(
            pass, frame,
            (PtDraw){shader, PT_BYTES(uniforms), .mesh = model->mesh, .cull = model->cull}, part,
            (PtNamedTexture[]){bending->data, {0}});
    }
}
