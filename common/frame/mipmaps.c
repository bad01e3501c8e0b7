// Mipmaps are made here, once, and given to both back ends. glGenerateMipmap() may use any
// filter that it likes, so the two would start from different pictures.
#include "common/frame/storage.h"
#include <pixeltwin/core/base.h>

#include <math.h>

#define GAMMA 2.2f

typedef struct {
    const PtFormatInfo *format;
    bool gamma_encoded;
    float light_of_level[256];
} Coding;

static float decode(const Coding *coding, const void *texels, size_t index, int channel) {
    if (!coding->format->is_8_bit) {
        return ((const float *)texels)[index];
    }
    int level = ((const uint8_t *)texels)[index];
    return channel < 3 ? coding->light_of_level[level] : pt_from_level(level);
}

static void encode(const Coding *coding, void *texels, size_t index, int channel, float value) {
    if (!coding->format->is_8_bit) {
        ((float *)texels)[index] = value;
        return;
    }
    bool curved = coding->gamma_encoded && channel < 3;
    ((uint8_t *)texels)[index] = (uint8_t)pt_to_level(curved ? powf(value, 1 / GAMMA) : value);
}

// Each texel is the mean of the block under it: 2x2, or 3 along a side of odd length.
static void halve(const PtTexture *texture, const Coding *coding, int level, int layer) {
    int from_width = pt_level_size(texture->desc.width, level - 1);
    int from_height = pt_level_size(texture->desc.height, level - 1);
    int width = pt_level_size(texture->desc.width, level);
    int height = pt_level_size(texture->desc.height, level);
    int block_width = from_width - 2 * (width - 1);
    int block_height = from_height - 2 * (height - 1);
    int channels = coding->format->channels;

    for (int y = 0; y < height; y++) {
        for (int i = 0; i < width * channels; i++) {
            int x = i / channels;
            int channel = i % channels;
            float sum = 0;
            for (int row = 2 * y; row < 2 * y + block_height; row++) {
                for (int column = 2 * x; column < 2 * x + block_width; column++) {
                    size_t from = ((size_t)layer * from_height + row) * from_width + column;
                    sum += decode(coding, texture->levels[level - 1], from * channels + channel,
                                  channel);
                }
            }
            size_t to = ((size_t)layer * height + y) * width * channels + i;
            encode(coding, texture->levels[level], to, channel,
                   sum / (float)(block_width * block_height));
        }
    }
}

void pt_texture_build_mipmaps(PtTexture *texture) {
    Coding coding = {.format = pt_format_info(texture->desc.format),
                     .gamma_encoded = texture->desc.gamma_encoded};
    for (int level = 0; level < 256; level++) {
        coding.light_of_level[level] = powf(pt_from_level(level), coding.gamma_encoded ? GAMMA : 1);
    }
    for (int level = 1; level < texture->level_count; level++) {
        for (int layer = 0; layer < texture->layer_count; layer++) {
            halve(texture, &coding, level, layer);
        }
    }
}
