// Labels and boxes over a picture. Add them while describing a frame, then draw them all at once.
// Positions are in pixels from the bottom left, and colours are as the screen shows them.
#ifndef PT_OVERLAY_H
#define PT_OVERLAY_H

#include "common/image/font.h"
#include <pixeltwin/core/frame.h>

typedef struct PtOverlay PtOverlay;

// pt_free() frees it.
PtOverlay *pt_overlay_create(PtPool *pool, int font_height);
const PtFont *pt_overlay_font(const PtOverlay *overlay);

void pt_overlay_box(PtOverlay *overlay, PtRect box, PtVec4 color);
void pt_overlay_outline(PtOverlay *overlay, PtRect box, int thickness, PtVec4 color);

// One line, whose box has its corner at (x, y) and the font's height.
void pt_overlay_text(PtOverlay *overlay, int x, int y, const char *text, PtVec4 color);

// White on a dark plate, with the middle of its lower edge at (x, y).
void pt_overlay_label(PtOverlay *overlay, int x, int y, const char *text);

// Fills a box of the present pass at once, for something else to be drawn over.
void pt_overlay_draw_plate(PtFrame *frame, PtRect box, PtVec4 color);

// Adds one draw to the present pass, and starts a new list. Call it once a frame: the list is
// uploaded to one mesh.
void pt_overlay_draw(PtOverlay *overlay, PtFrame *frame);

#endif
