// Lettering, in DejaVu Sans, which the build puts into the program.
#ifndef PT_IMAGE_FONT_H
#define PT_IMAGE_FONT_H

#include <pixeltwin/core/base.h>

enum { PT_FIRST_GLYPH = ' ', PT_GLYPH_COUNT = 95, PT_MAX_FONT_HEIGHT = 256 };

// In whole pixels, with y up.
typedef struct PtGlyph {
    int x, y, width, height; // in the atlas
    int left, bottom;        // from the pen, which is on the baseline
    float advance;
} PtGlyph;

typedef struct PtFont {
    int height;     // of a line
    PtImage *atlas; // how much of each pixel is covered; pixel (0, 0) is solid, for plain boxes
    PtGlyph glyphs[PT_GLYPH_COUNT];
} PtFont;

// pt_free() frees it, atlas and all.
PtFont *pt_font_create(PtPool *pool, int height);

// Anything but printable ASCII is shown as a question mark.
const PtGlyph *pt_font_glyph(const PtFont *font, char character);
int pt_font_width(const PtFont *font, const char *text);

// Writes into an image of three or four channels, with the pen starting at (x, y).
void pt_font_write(const PtFont *font, PtImage *image, int x, int y, const char *text,
                   PtVec3 color);

#endif
