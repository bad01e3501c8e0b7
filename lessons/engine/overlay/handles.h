// Lets a pointer drag the points of a spline.
#ifndef PT_OVERLAY_HANDLES_H
#define PT_OVERLAY_HANDLES_H

#include <pixeltwin/effects/scene.h>

// The point that seems nearest to `pointer`, which runs from -1 to 1 across the picture; or -1 if
// none is within reach.
int pt_handle_under(const PtBezier *curve, const PtCamera *camera, PtVec2 pointer);

// Moves a point, and keeps the curve smooth: a point on the curve takes its two arms along, and an
// arm swings the opposite one. All stay within `limits`. The curve is measured again.
void pt_handle_move(PtBezier *curve, int index, PtVec3 to, PtBounds limits);

// The same, to under the pointer, and neither towards the camera nor away from it.
void pt_handle_drag(PtBezier *curve, int index, const PtCamera *camera, PtVec2 pointer,
                    PtBounds limits);

// Draws them over the present pass, with the one that is `held` picked out.
void pt_handles_draw(const PtBezier *curve, PtFrame *frame, const PtCamera *camera, int held);

#endif
