#include "lessons/props/textures/grain.h"

#include "lessons/props/textures/mottle.h"
#include <pixeltwin/core/base.h>

enum { SIZE = PT_MOTTLE_SIZE };

PtTexture *pt_grain_texture(PtPool *pool, uint32_t seed) {
    PtMottle *noise = pt_mottle_create(pool, 1, seed);
    PtBitmap *picture = noise ? pt_bitmap_create(pool, SIZE, SIZE) : NULL;
    if (!picture) {
        return NULL;
    }
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            float height = noise->cells[y][x];
            uint8_t *rgba = picture->rgba + 4 * (y * SIZE + x);
            rgba[0] = (uint8_t)pt_to_level(0.5f + 5 * (noise->cells[y][x + 1] - height));
            rgba[1] = (uint8_t)pt_to_level(0.5f + 5 * (noise->cells[y + 1][x] - height));
            rgba[2] = (uint8_t)pt_to_level(0.5f + 1.5f * height);
            rgba[3] = 255;
        }
    }
    PtTexture *grain = pt_texture_create(pool, &(PtTextureDesc){.name = "grain",
                                                                .width = SIZE,
                                                                .height = SIZE,
                                                                .filter = PT_TRILINEAR,
                                                                .wrap = PT_REPEAT,
                                                                .pixels = picture->rgba});
    pt_free(noise);
    pt_free(picture);
    return grain;
}
