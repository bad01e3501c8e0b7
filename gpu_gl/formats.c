#include "gpu_gl/formats.h"

#include <glad/gl.h>

static GLenum type_of(PtFormat format, const PtFormatInfo *info) {
    static const GLenum PACKED[PT_FORMAT_COUNT] = {
        [PT_RGB565] = GL_UNSIGNED_SHORT_5_6_5_REV,
        [PT_RGBA4] = GL_UNSIGNED_SHORT_4_4_4_4_REV,
        [PT_RGB5_A1] = GL_UNSIGNED_SHORT_1_5_5_5_REV,
        [PT_RGB10_A2] = GL_UNSIGNED_INT_2_10_10_10_REV,
        [PT_RGB10_A2UI] = GL_UNSIGNED_INT_2_10_10_10_REV,
        [PT_R11F_G11F_B10F] = GL_UNSIGNED_INT_10F_11F_11F_REV,
        [PT_RGB9_E5] = GL_UNSIGNED_INT_5_9_9_9_REV,
        [PT_DEPTH24_STENCIL8] = GL_UNSIGNED_INT_24_8,
        [PT_DEPTH32F_STENCIL8] = GL_FLOAT_32_UNSIGNED_INT_24_8_REV};
    int bits = info->bits[0];
    if (PACKED[format] || info->encoding == PT_FLOAT) {
        return PACKED[format] ? PACKED[format] : bits == 16 ? GL_HALF_FLOAT : GL_FLOAT;
    }
    bool is_signed = info->encoding == PT_SNORM || info->encoding == PT_INT;
    return (bits == 8 ? GL_BYTE : bits == 16 ? GL_SHORT : GL_INT) + !is_signed;
}

PtGlFormat pt_gl_format(PtFormat format) {
    // clang-format off
#define SAME(name) [PT_##name] = GL_##name
#define FAMILY(suffix) SAME(R##suffix), SAME(RG##suffix), SAME(RGBA##suffix)
    static const GLenum INTERNAL[PT_FORMAT_COUNT] = {
        FAMILY(8), FAMILY(16), FAMILY(8_SNORM), FAMILY(16_SNORM), FAMILY(16F), FAMILY(32F),
        FAMILY(8I), FAMILY(16I), FAMILY(32I), FAMILY(8UI), FAMILY(16UI), FAMILY(32UI),
        SAME(RGB8), SAME(SRGB8), SAME(SRGB8_ALPHA8), SAME(RGB16F), SAME(RGB32F), SAME(RGBA4),
        SAME(RGB5_A1), SAME(RGB10_A2), SAME(RGB10_A2UI), SAME(R11F_G11F_B10F), SAME(RGB9_E5),
        SAME(DEPTH24_STENCIL8), SAME(DEPTH32F_STENCIL8),
        [PT_RGB565] = 0x8D62, // of ARB_ES2_compatibility
        [PT_DEPTH16] = GL_DEPTH_COMPONENT16, [PT_DEPTH24] = GL_DEPTH_COMPONENT24,
        [PT_DEPTH32F] = GL_DEPTH_COMPONENT32F};
    // clang-format on
    static const GLenum CHANNELS[2][4] = {
        {GL_RED, GL_RG, GL_RGB, GL_RGBA},
        {GL_RED_INTEGER, GL_RG_INTEGER, GL_RGB_INTEGER, GL_RGBA_INTEGER}};
    const PtFormatInfo *info = pt_format_info(format);
    int last =
        format == PT_RGB9_E5 ? 2 : (info->bits[1] > 0) + (info->bits[2] > 0) + (info->bits[3] > 0);
    GLenum channels = info->has_stencil ? GL_DEPTH_STENCIL
                      : info->has_depth ? GL_DEPTH_COMPONENT
                                        : CHANNELS[info->is_integer][last];
    return (PtGlFormat){INTERNAL[format], channels, type_of(format, info)};
}
