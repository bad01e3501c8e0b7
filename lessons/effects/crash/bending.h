// How morphs and impact textures are drawn.
#ifndef PT_BENDING_H
#define PT_BENDING_H

#include "lessons/engine/render/model.h"
#include "shaders/bending/bending_shaders.h"

typedef struct PtBending {
    const PtShader *shader;
    const PtModel *model;
    PtTexture *data;
    PtBendingUniforms uniforms; // but for the scene and the material
    float growth_m;             // the farthest that any vertex may have moved
} PtBending;

// Into the stage's shadow pass, or its scene. It draws nothing that is out of view.
void pt_bending_draw(const PtBending *bending, PtFrame *frame, const PtStage *stage,
                     bool is_shadow);

#endif
