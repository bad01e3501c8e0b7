#include "lessons/props/textures/mosaic.h"

#include "common/maths/glsl.h"
#include "common/maths/random.h"

#include <stdlib.h>

enum { CREAM, NAVY, GOLD, ACCENT, COLORS };

// x and y count texels from the middle. The design is the same in all eight octants.
static int design(int x, int y) {
    int square = max(x, y);
    int diamond = x + y;
    int star = min(square * 7 / 5, diamond);
    int from_corner = PT_MOSAIC_SIZE - 2 - diamond;
    if (from_corner < 12) {
        return from_corner < 4 ? GOLD : from_corner < 6 ? CREAM : from_corner < 10 ? ACCENT : NAVY;
    }
    if (square >= 22) {
        return square == 22 ? NAVY : min(x, y) % 4 < 2 ? GOLD : NAVY;
    }
    static const char RINGS[] = "1112222001333333001111";
    return star < (int)sizeof RINGS - 1 ? RINGS[star] - '0' : CREAM;
}

PtTexture *pt_mosaic_texture(PtPool *pool, PtFilter filter, PtWrap wrap, uint32_t seed) {
    static const vec3 ACCENTS[] = {{196, 72, 52}, {30, 150, 160}, {84, 146, 84}};
    const vec3 palette[COLORS] = {[CREAM] = {232, 222, 198},
                                  [NAVY] = {34, 58, 112},
                                  [GOLD] = {226, 164, 56},
                                  [ACCENT] = ACCENTS[seed % PT_COUNT(ACCENTS)]};
    uint8_t texels[PT_MOSAIC_SIZE * PT_MOSAIC_SIZE][4];
    for (int i = 0; i < PT_COUNT(texels); i++) {
        int x = abs(2 * (i % PT_MOSAIC_SIZE) + 1 - PT_MOSAIC_SIZE) / 2;
        int y = abs(2 * (i / PT_MOSAIC_SIZE) + 1 - PT_MOSAIC_SIZE) / 2;
        float glaze = 0.94f + 0.09f * pt_unit_float(pt_hash(pt_hash(seed) + i));
        vec3 color = scale(palette[design(x, y)], glaze);
        texels[i][0] = (uint8_t)color.x;
        texels[i][1] = (uint8_t)color.y;
        texels[i][2] = (uint8_t)color.z;
        texels[i][3] = 255;
    }
    return pt_texture_create(pool, &(PtTextureDesc){.name = "mosaic",
                                                    .width = PT_MOSAIC_SIZE,
                                                    .height = PT_MOSAIC_SIZE,
                                                    .filter = filter,
                                                    .wrap = wrap,
                                                    .pixels = texels,
                                                    .gamma_encoded = true});
}
