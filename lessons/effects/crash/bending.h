// How morphs and impact textures are drawn.
#ifndef PT_CRASH_BENDING_H
#define PT_CRASH_BENDING_H

#include "lessons/engine/render/scene_pass.h"
#include "shaders/bending/bending_shaders.h"

typedef struct PtBending {
    const PtShader *forward_shader, *gbuffer_shader;
    const PtModel *model;
    PtNamedTexture data;        // what bends it
    PtBendingUniforms uniforms; // but for the scene and the material
    float growth_m;             // the farthest that any vertex may have moved
} PtBending;

// It draws nothing that is out of view.
void pt_bending_draw(const PtBending *bending, PtFrame *frame, const PtScenePass *pass);

#endif
