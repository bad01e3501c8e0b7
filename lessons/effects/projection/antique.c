#include <pixeltwin/effects/projection.h>

#include "common/maths/glsl.h"
#include "shaders/mirrors/antique.h"

void pt_antique_draw(const PtAntique *antique, PtFrame *frame, PtTexture *picture, PtRect box) {
    PtAntiqueUniforms uniforms = {
        .corner_pixel = {(float)box.x + 0.5f, (float)box.y + 0.5f},
        .span = {(float)max(box.width - 1, 1), (float)max(box.height - 1, 1)},
        .ripple = antique->ripple,
        .age = antique->age};
    pt_draw(frame, &(PtDraw){.shader = &pt_antique_shader,
                             .uniforms = PT_BYTES(uniforms),
                             .textures = {picture},
                             .scissor = box});
}
