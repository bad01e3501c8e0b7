#include "lessons/props/textures/paving.h"

#include "common/maths/random.h"
#include "lessons/props/textures/mottle.h"

enum { SIZE = 384, SLABS = 3, SLAB_SIZE = SIZE / SLABS };

// A dark joint between slabs, and a little dirt to either side of it.
static float joint_shade(int texel) {
    float to_joint = (float)min(texel % SLAB_SIZE, SLAB_SIZE - texel % SLAB_SIZE);
    return 1 - 0.25f * pt_near(to_joint, 0, 2) - 0.03f * pt_near(to_joint, 0, 9);
}

PtBitmap *pt_paving_picture(PtPool *pool, uint32_t seed) {
    PtMottle *mottle = pt_mottle_create(pool, PT_PAVING_SIZE_M, seed);
    PtBitmap *picture = mottle ? pt_bitmap_create(pool, SIZE, SIZE) : NULL;
    float joints[SIZE];
    for (int i = 0; i < SIZE; i++) {
        joints[i] = joint_shade(i);
    }
    for (int y = 0; picture && y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            int texel = y * SIZE + x;
            float slab = pt_unit_float(pt_hash(seed * 16 + y / SLAB_SIZE * SLABS + x / SLAB_SIZE));
            float stains = pt_mottle(mottle, scale(vec2(x, y), PT_PAVING_SIZE_M / SIZE), 1, 1);
            float grain = pt_unit_float(pt_hash(pt_hash(seed) + texel));
            float shade = 0.47f + 0.03f * slab + 0.08f * stains + 0.03f * grain;
            shade *= min(joints[x], joints[y]);
            uint8_t *rgba = picture->rgba + 4 * texel;
            rgba[0] = (uint8_t)pt_to_level(shade);
            rgba[1] = (uint8_t)pt_to_level(shade * 0.98f);
            rgba[2] = (uint8_t)pt_to_level(shade * 0.94f);
            rgba[3] = 255;
        }
    }
    pt_free(mottle);
    return picture;
}
