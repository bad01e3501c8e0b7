#include "common/image/font.h"

#include "common/base/pool.h"
#include "common/image/stb.h"
#include "common/maths/glsl.h"

extern const unsigned char pt_font_file[]; // made by the build

static void free_atlas(void *font) {
    pt_free(((PtFont *)font)->atlas);
}

PtFont *pt_font_create(PtPool *pool, int height) {
    height = clamp(height, 4, (int)PT_MAX_FONT_HEIGHT);
    int size = 9 * height + 16; // room for every glyph, with a row left free at the bottom
    PtImage *atlas = pt_image_create(pool, size, size, 1);
    PtFont *font = atlas ? pt_alloc_object(pool, sizeof *font, free_atlas) : NULL;
    if (!font) {
        return NULL;
    }
    font->height = height;
    font->atlas = atlas;
    uint8_t *top_down = PT_NEW(pool, uint8_t, (size_t)size * size);
    if (!top_down) {
        return NULL;
    }
    PtStbGlyph baked[PT_GLYPH_COUNT];
    pt_stb_bake_font(pt_font_file, height, top_down, size, size - 1, baked);
    for (int i = 0; i < size * size; i++) {
        *pt_image_at(atlas, i % size, size - 1 - i / size) = pt_from_level(top_down[i]);
    }
    atlas->pixels[0] = 1;
    for (int i = 0; i < PT_GLYPH_COUNT; i++) {
        int rows = baked[i].bottom - baked[i].top;
        font->glyphs[i] = (PtGlyph){.x = baked[i].left,
                                    .y = size - baked[i].bottom,
                                    .width = baked[i].right - baked[i].left,
                                    .height = rows,
                                    .left = (int)baked[i].x_offset,
                                    .bottom = -(int)baked[i].y_offset - rows,
                                    .advance = baked[i].advance};
    }
    pt_free(top_down);
    return font;
}

const PtGlyph *pt_font_glyph(const PtFont *font, char character) {
    int index = (unsigned char)character - PT_FIRST_GLYPH;
    return &font->glyphs[index >= 0 && index < PT_GLYPH_COUNT ? index : '?' - PT_FIRST_GLYPH];
}

int pt_font_width(const PtFont *font, const char *text) {
    float width = 0;
    for (; *text; text++) {
        width += pt_font_glyph(font, *text)->advance;
    }
    return (int)ceilf(width);
}

static void write_glyph(const PtFont *font, const PtGlyph *glyph, PtImage *image, int left,
                        int bottom, vec3 color) {
    for (int y = max(-bottom, 0); y < min(glyph->height, image->height - bottom); y++) {
        for (int x = max(-left, 0); x < min(glyph->width, image->width - left); x++) {
            float cover = *pt_image_at(font->atlas, glyph->x + x, glyph->y + y);
            float *pixel = pt_image_at(image, left + x, bottom + y);
            pixel[0] = mix(pixel[0], color.x, cover);
            pixel[1] = mix(pixel[1], color.y, cover);
            pixel[2] = mix(pixel[2], color.z, cover);
        }
    }
}

void pt_font_write(const PtFont *font, PtImage *image, int x, int y, const char *text,
                   PtVec3 color) {
    for (float pen = (float)x; *text; text++) {
        const PtGlyph *glyph = pt_font_glyph(font, *text);
        write_glyph(font, glyph, image, (int)rintf(pen) + glyph->left, y + glyph->bottom, color);
        pen += glyph->advance;
    }
}
