#include "lessons/engine/overlay/inset.h"

#include "common/frame/render_pass.h"
#include "common/maths/glsl.h"
#include "shaders/overlay/inset.h"
#include <pixeltwin/core/base.h>

static PtMat4 recolor(const PtInset *inset) {
    float range = inset->black == inset->white ? 1 : inset->white - inset->black;
    PtMat4 matrix = pt_compose(pt_scaling(vec3(1 / range)), pt_translation(vec3(-inset->black)));
    if (pt_format_info(pt_texture_desc(inset->texture)->format)->channels < 3) {
        matrix.x = vec4(vec3(1 / range), 0);
    }
    return matrix;
}

static bool fits(const PtFrame *frame, PtRect box) {
    if (pt_frame_pass_count(frame) == 0) {
        return false;
    }
    const PtPass *pass = pt_frame_pass(frame, pt_frame_pass_count(frame) - 1);
    PtRect seen = pt_rect_intersect(box, (PtRect){0, 0, pass->width, pass->height});
    return seen.width > 0 && seen.width == box.width && seen.height == box.height;
}

void pt_inset_draw(PtFrame *frame, PtOverlay *overlay, const PtInset *inset) {
    PtRect box = inset->box;
    if (!inset->texture || !fits(frame, box)) {
        return;
    }
    PtInsetUniforms uniforms = {recolor(inset), inset->margin, (float)inset->level};
    pt_draw(frame, &(PtDraw){.shader = &pt_inset_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {inset->texture},
                             .viewport = box,
                             .depth = {.test = PT_ALWAYS, .read_only = true}});
    int line = pt_overlay_font(overlay)->height;
    pt_overlay_outline(overlay, box, max(line / 12, 1), vec4(0.92f, 0.92f, 0.92f, 1));
    if (inset->label) {
        pt_overlay_label(overlay, box.x + box.width / 2, box.y - line * 8 / 5, inset->label);
    }
}
