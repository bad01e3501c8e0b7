#include "common/image/stb.h"

#include "common/image/font.h"

#include <limits.h>
#include <string.h>

// The analyzer would spend minutes on code that is not ours.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#define STB_IMAGE_STATIC
#define STBTT_STATIC
#define STBI_NO_STDIO
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_GIF
#define STBI_NO_SIMD // one JPEG decoder for every processor
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#include <stb_truetype.h>

// Given a BMP, TGA or GIF that is cut short, stb_image makes up the rest in silence. It is fed by
// hand, to see whether it asks for more than there is.
typedef struct {
    const char *next, *end;
    const char *buffer; // stb's own, which it offers first and need not have filled
    bool is_cut_short;
} Reader;

static int read_bytes(void *object, char *destination, int wanted) {
    Reader *reader = object;
    int count = reader->end - reader->next < wanted ? (int)(reader->end - reader->next) : wanted;
    reader->buffer = reader->buffer ? reader->buffer : destination;
    reader->is_cut_short |= count < wanted && (count == 0 || destination != reader->buffer);
    memcpy(destination, reader->next, (size_t)count);
    reader->next += count;
    return count;
}

static void skip_bytes(void *object, int count) {
    Reader *reader = object;
    reader->next =
        count < 0 || reader->end - reader->next < count ? reader->end : reader->next + count;
}

static int is_at_end(void *object) {
    const Reader *reader = object;
    return reader->next == reader->end;
}

bool pt_stb_size(const void *bytes, size_t size, int *width, int *height) {
    bool is_known = size <= INT_MAX && stbi_info_from_memory(bytes, (int)size, width, height, NULL);
    if (is_known && *height < 0 && *height > INT_MIN) {
        *height = -*height; // a BMP whose top row comes first
    }
    return is_known;
}

bool pt_stb_decode(PtPool *pool, const void *bytes, size_t size, const char *name,
                   PtStbPicture *picture) {
    const stbi_io_callbacks callbacks = {read_bytes, skip_bytes, is_at_end};
    Reader reader = {.next = bytes, .end = (const char *)bytes + size};
    picture->samples = stbi_load_from_callbacks(&callbacks, &reader, &picture->width,
                                                &picture->height, &picture->channels, 0);
    if (picture->samples && !reader.is_cut_short) {
        return true;
    }
    const char *reason = picture->samples ? "it ends too soon" : stbi_failure_reason();
    stbi_image_free(picture->samples);
    return reason && strcmp(reason, "outofmem") == 0
               ? pt_fail(pool, "out of memory while reading %s", name)
               : pt_fail(pool, "%s is broken or cut short (%s)", name,
                         reason ? reason : "bad data");
}

void pt_stb_bake_font(const unsigned char *font_file, int height, uint8_t *atlas, int atlas_width,
                      int atlas_height, PtStbGlyph *glyphs) {
    stbtt_bakedchar baked[PT_GLYPH_COUNT] = {0};
    stbtt_BakeFontBitmap(font_file, 0, (float)height, atlas, atlas_width, atlas_height,
                         PT_FIRST_GLYPH, PT_GLYPH_COUNT, baked);
    for (int i = 0; i < PT_GLYPH_COUNT; i++) {
        glyphs[i] = (PtStbGlyph){baked[i].x0,   baked[i].y0,   baked[i].x1,      baked[i].y1,
                                 baked[i].xoff, baked[i].yoff, baked[i].xadvance};
    }
}
