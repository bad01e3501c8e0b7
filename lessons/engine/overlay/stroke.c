#include "lessons/engine/overlay/stroke.h"

#include "common/maths/glsl.h"
#include "shaders/overlay/stroke.h"

void pt_stroke(PtFrame *frame, PtVec2 from, PtVec2 to, float width, PtVec4 color) {
    int pass_count = pt_frame_pass_count(frame);
    if (pass_count == 0) {
        return;
    }
    const PtPass *pass = pt_frame_pass(frame, pass_count - 1);
    float span = distance(from, to);
    PtStrokeUniforms uniforms = {.ink = color,
                                 .screen_size = vec2((float)pass->width, (float)pass->height),
                                 .middle = mix(from, to, 0.5f),
                                 .direction = span > 0 ? normalize(sub(to, from)) : vec2(1, 0),
                                 .half_length = span / 2,
                                 .radius = width / 2};
    pt_draw(frame, &(PtDraw){.shader = &pt_stroke_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .depth = {.test = PT_ALWAYS, .read_only = true},
                             .blend = PT_BLEND_ALPHA});
}

PtVec2 pt_diagram_pixel(PtRect panel, PtVec2 point) {
    vec2 share = add(scale(point, 0.5f), vec2(0.5f));
    return add(vec2(panel.x, panel.y), mul(share, vec2(panel.width, panel.height)));
}
