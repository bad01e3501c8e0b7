// What we use of stb, which is compiled into stb.c under private names. So a program may have a
// copy of its own, and what it sets there, such as flipping, changes nothing here.
#ifndef PT_IMAGE_STB_H
#define PT_IMAGE_STB_H

#include <pixeltwin/core/base.h>

#include <stdint.h>

// False if stb_image does not know the format.
bool pt_stb_size(const void *bytes, size_t size, int *width, int *height);

// Bytes, with the file's own channels. Rows run from the top down.
typedef struct PtStbPicture {
    int width, height, channels;
    void *samples; // for free()
} PtStbPicture;

// Decodes the first frame. `name` is for messages.
bool pt_stb_decode(PtPool *pool, const void *bytes, size_t size, const char *name,
                   PtStbPicture *picture);

// Where a glyph lies in a top-down atlas, and where it goes from the pen.
typedef struct PtStbGlyph {
    int left, top, right, bottom;
    float x_offset, y_offset, advance;
} PtStbGlyph;

// Draws the glyphs from PT_FIRST_GLYPH on, `height` pixels high.
void pt_stb_bake_font(const unsigned char *font_file, int height, uint8_t *atlas, int atlas_width,
                      int atlas_height, PtStbGlyph *glyphs);

#endif
