// Drawing a rigid model in any kind of pass.
#ifndef PT_RENDER_MODEL_H
#define PT_RENDER_MODEL_H

#include "lessons/engine/render/scene_pass.h"

// Frustum culling: false if the model lies wholly outside what `to_clip` sees.
bool pt_model_is_seen(const PtPlaced *placed, PtMat4 to_clip);

void pt_model_draw_in(const PtPlaced *placed, PtFrame *frame, const PtScenePass *pass);

#endif
