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

static void decode(const Coding *coding, const uint8_t *bytes, float light[4]) {
    const PtFormatInfo *format = coding->format;
    if (!format->is_8_bit) {
        pt_texel_decode(format, bytes, light);
    }
    for (int i = 0; format->is_8_bit && i < format->texel_bytes; i++) {
        light[i] = i < 3 ? coding->light_of_level[bytes[i]] : pt_from_level(bytes[i]);
    }
}

static void encode(const Coding *coding, const float light[4], uint8_t *bytes) {
    const PtFormatInfo *format = coding->format;
    if (!format->is_8_bit) {
        pt_texel_encode(format, light, bytes);
    }
    for (int i = 0; format->is_8_bit && i < format->texel_bytes; i++) {
        float value = light[i];
        if (i < 3) {
            value = format->encoding == PT_SRGB ? pt_linear_to_srgb(value)
                    : coding->gamma_encoded     ? powf(value, 1 / GAMMA)
                                                : value;
        }
        bytes[i] = (uint8_t)pt_to_level(value);
    }
}

// Each texel is the mean of the block under it: 2 along each axis, or 3 along one of odd length.
// Only a 3D texture has fewer layers in each level.
static void halve(const PtTexture *texture, const Coding *coding, int level) {
    const int from[] = {pt_level_size(texture->desc.width, level - 1),
                        pt_level_size(texture->desc.height, level - 1),
                        pt_layers_at(texture, level - 1)};
    const int to[] = {pt_level_size(texture->desc.width, level),
                      pt_level_size(texture->desc.height, level), pt_layers_at(texture, level)};
    int layer_step = texture->desc.kind == PT_TEXTURE_3D ? 2 : 1;
    const int block[] = {from[0] - 2 * (to[0] - 1), from[1] - 2 * (to[1] - 1),
                         from[2] - layer_step * (to[2] - 1)};
    int count = block[0] * block[1] * block[2];
    size_t texel_bytes = (size_t)coding->format->texel_bytes;

    for (int i = 0; i < to[0] * to[1] * to[2]; i++) {
        float sum[4] = {0};
        for (int k = 0; k < count; k++) {
            size_t x = 2 * (i % to[0]) + k % block[0];
            size_t y = 2 * (i / to[0] % to[1]) + k / block[0] % block[1];
            size_t z = layer_step * (i / to[0] / to[1]) + k / block[0] / block[1];
            float light[4] = {0};
            decode(coding,
                   (uint8_t *)texture->levels[level - 1] +
                       ((z * from[1] + y) * from[0] + x) * texel_bytes,
                   light);
            for (int channel = 0; channel < 4; channel++) {
                sum[channel] += light[channel];
            }
        }
        for (int channel = 0; channel < 4; channel++) {
            sum[channel] /= (float)count;
        }
        encode(coding, sum, (uint8_t *)texture->levels[level] + i * texel_bytes);
    }
}

void pt_texture_build_mipmaps(PtTexture *texture) {
    Coding coding = {.format = pt_format_info(texture->desc.format),
                     .gamma_encoded = texture->desc.gamma_encoded};
    for (int level = 0; level < 256; level++) {
        float value = pt_from_level(level);
        coding.light_of_level[level] = coding.format->encoding == PT_SRGB
                                           ? pt_srgb_to_linear(value)
                                           : powf(value, coding.gamma_encoded ? GAMMA : 1);
    }
    for (int level = 1; level < texture->level_count; level++) {
        halve(texture, &coding, level);
    }
}
