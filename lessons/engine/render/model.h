// Drawing a rigid model in any kind of pass.
#ifndef PT_RENDER_MODEL_H
#define PT_RENDER_MODEL_H

#include "lessons/engine/render/scene_pass.h"

// Whether a transform turns the winding round.
bool pt_mirrors(PtMat4 transform);

// A copy of a surface's vertices as they are drawn: with each UV where its part's picture is read,
// and white where its part has no colours. `*has_colors` is whether any has.
PtSurfaceVertex *pt_drawn_vertices(PtPool *pool, const PtSurface *surface, bool *has_colors);

// NULL if a texture that wraps in the usual way, PT_CLAMP or PT_REPEAT, needs none for this part.
const PtSampler *pt_part_sampler(PtPool *pool, const PtPart *part, PtWrap usual);

// Frustum culling: false if the model lies wholly outside what `to_clip` sees.
bool pt_model_is_seen(const PtPlaced *placed, PtMat4 to_clip);

void pt_model_draw_in(const PtPlaced *placed, PtFrame *frame, const PtScenePass *pass);

#endif
