#include "lessons/effects/projection/decal_picture.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"

enum { SMALLEST = 32, LARGEST = 1024 };

static int side_for(int pixels) {
    int side = SMALLEST;
    while (side < pixels && side < LARGEST) {
        side *= 2;
    }
    return side;
}

static uint8_t *texel_at(const PtBitmap *bitmap, int x, int y) {
    return bitmap->rgba + ((size_t)y * bitmap->width + x) * 4;
}

// The premultiplied mean of what lies under a box, in levels.
static vec4 mean_under(const PtBitmap *bitmap, vec2 low, vec2 size) {
    vec2 high = min(add(low, size), vec2(bitmap->width, bitmap->height));
    vec4 sum = vec4(0);
    for (int y = (int)low.y; (float)y < high.y; y++) {
        for (int x = (int)low.x; (float)x < high.x; x++) {
            const uint8_t *rgba = texel_at(bitmap, x, y);
            vec2 overlap = sub(min(high, vec2(x + 1, y + 1)), max(low, vec2(x, y)));
            float weight = (float)rgba[3] * overlap.x * overlap.y;
            sum = add(sum, scale(vec4(rgba[0], rgba[1], rgba[2], 255), weight));
        }
    }
    return scale(sum, 1 / (255 * size.x * size.y));
}

// Stretches the bitmap over the right half of `levels`. False if nothing of it shows.
static bool fill_first_level(PtBitmap *levels, const PtBitmap *bitmap) {
    int width = levels->width / 2;
    vec2 size = divide(vec2(bitmap->width, bitmap->height), vec2(width, levels->height));
    bool shows = false;
    for (int y = 0; y < levels->height; y++) {
        for (int x = 0; x < width; x++) {
            vec4 mean = add(mean_under(bitmap, mul(vec2(x, y), size), size), vec4(0.5f));
            uint8_t *rgba = texel_at(levels, width + x, y);
            rgba[0] = (uint8_t)mean.x;
            rgba[1] = (uint8_t)mean.y;
            rgba[2] = (uint8_t)mean.z;
            rgba[3] = (uint8_t)mean.w;
            shows |= rgba[3] > 0;
        }
    }
    return shows;
}

// A level is the one before it at half the size, and half as far from the texture's corner.
static void fill_other_levels(PtBitmap *levels) {
    for (int width = levels->width / 4, height = levels->height / 2; width && height;
         width /= 2, height /= 2) {
        for (int y = 0; y < height; y++) {
            for (int x = width; x < 2 * width; x++) {
                const uint8_t *lower = texel_at(levels, 2 * x, 2 * y);
                const uint8_t *upper = texel_at(levels, 2 * x, 2 * y + 1);
                for (int i = 0; i < 4; i++) {
                    int sum = lower[i] + lower[i + 4] + upper[i] + upper[i + 4];
                    texel_at(levels, x, y)[i] = (uint8_t)((sum + 2) / 4);
                }
            }
        }
    }
}

PtDecalPicture *pt_decal_picture_create(PtPool *pool, const char *name, const PtBitmap *bitmap) {
    if (!bitmap) {
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtDecalPicture picture = {.width = side_for(bitmap->width),
                              .height = side_for(bitmap->height),
                              .aspect = (float)bitmap->width / (float)bitmap->height};
    PtBitmap *levels = pt_bitmap_create(own, 2 * picture.width, picture.height);
    if (levels && fill_first_level(levels, bitmap)) {
        fill_other_levels(levels);
        picture.levels = pt_texture_create(own, &(PtTextureDesc){.name = name,
                                                                 .width = levels->width,
                                                                 .height = levels->height,
                                                                 .pixels = levels->rgba});
    } else if (levels) {
        pt_fail(own, "%s is wholly transparent, so it would paint nothing", name);
    }
    pt_free(levels);
    return pt_pool_give(own, picture.levels ? pt_copy(own, &picture, sizeof picture) : NULL);
}
