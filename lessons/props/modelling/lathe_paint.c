#include "lessons/props/modelling/lathe_paint.h"

#include "common/maths/glsl.h"

static void store(uint8_t *rgba, vec3 color) {
    rgba[0] = (uint8_t)pt_to_level(color.x);
    rgba[1] = (uint8_t)pt_to_level(color.y);
    rgba[2] = (uint8_t)pt_to_level(color.z);
    rgba[3] = 255;
}

PtBitmap *pt_primed_picture(PtPool *pool, int size, PtVec3 color) {
    PtBitmap *picture = pt_bitmap_create(pool, size, size);
    for (int i = 0; picture && i < size * size; i++) {
        store(picture->rgba + 4 * i, color);
    }
    return picture;
}

void pt_lathe_paint(PtBitmap *picture, const PtLatheRun *run, PtPainter *painter,
                    const void *context) {
    float size = (float)picture->width;
    vec2 low = scale(clamp(sub(run->uv_low, vec2(PT_ISLAND_MARGIN)), 0, 1), size);
    vec2 high = scale(clamp(add(run->uv_high, vec2(PT_ISLAND_MARGIN)), 0, 1), size);
    vec2 middle = scale(add(run->uv_low, run->uv_high), size / 2);
    vec2 size_m = pt_lathe_flat_size(run);
    vec2 texel_m = divide(size_m, scale(sub(run->uv_high, run->uv_low), size));

    int left = (int)rintf(low.x);
    int right = (int)rintf(high.x);
    for (int y = (int)rintf(low.y); y < (int)rintf(high.y); y++) {
        PtPaintPoint spot = {.flat_m.y = ((float)y + 0.5f - middle.y) * texel_m.y};
        spot.height_m = pt_lathe_point_at(run, run->is_disc ? 0 : spot.flat_m.y + size_m.y / 2).y;
        for (int x = left; x < right; x++) {
            spot.flat_m.x = ((float)x + 0.5f - middle.x) * texel_m.x;
            store(picture->rgba + 4 * (y * picture->width + x), painter(context, spot));
        }
    }
}
