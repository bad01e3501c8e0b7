// Lines and dots for diagrams. Positions are in pixels from the bottom left, and colours are as
// the screen shows them.
#ifndef PT_OVERLAY_STROKE_H
#define PT_OVERLAY_STROKE_H

#include <pixeltwin/core/frame.h>

// Adds one draw to the present pass. A stroke from a point to itself is a dot.
void pt_stroke(PtFrame *frame, PtVec2 from, PtVec2 to, float width, PtVec4 color);

// Where a point from -1 to 1 lies on the screen, when it is drawn in `panel`.
PtVec2 pt_diagram_pixel(PtRect panel, PtVec2 point);

#endif
