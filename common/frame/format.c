// Every format is a few fields of bits, so one pair of functions serves them all.
#include "common/frame/format.h"

#include "common/maths/glsl.h"

#include <string.h>

// clang-format off
#define COLOR(format, how, r, g, b, a)                                                          \
    [PT_##format] = {#format, PT_##how, {r, g, b, a}, (g) ? 4 : 1, ((r) + (g) + (b) + (a)) / 8, \
                     .is_8_bit = (r) == 8 && PT_##how <= PT_SRGB, .is_integer = PT_##how >= PT_INT}
#define FAMILY(bits, suffix, how)                       \
    COLOR(R##bits##suffix, how, bits, 0, 0, 0),         \
    COLOR(RG##bits##suffix, how, bits, bits, 0, 0),     \
    COLOR(RGBA##bits##suffix, how, bits, bits, bits, bits)
#define DEPTH(format, how, depth, stencil, bytes)                          \
    [PT_##format] = {#format, PT_##how, {depth, stencil}, (stencil) ? 2 : 1, bytes, \
                     .has_depth = true, .has_stencil = (stencil) > 0}

static const PtFormatInfo FORMATS[PT_FORMAT_COUNT] = {
    FAMILY(8, , UNORM), FAMILY(16, , UNORM), FAMILY(8, _SNORM, SNORM), FAMILY(16, _SNORM, SNORM),
    FAMILY(16, F, FLOAT), FAMILY(32, F, FLOAT),
    FAMILY(8, I, INT), FAMILY(16, I, INT), FAMILY(32, I, INT),
    FAMILY(8, UI, UINT), FAMILY(16, UI, UINT), FAMILY(32, UI, UINT),
    COLOR(RGB8, UNORM, 8, 8, 8, 0), COLOR(SRGB8, SRGB, 8, 8, 8, 0), COLOR(SRGB8_ALPHA8, SRGB, 8, 8, 8, 8),
    COLOR(RGB16F, FLOAT, 16, 16, 16, 0), COLOR(RGB32F, FLOAT, 32, 32, 32, 0),
    COLOR(RGB565, UNORM, 5, 6, 5, 0), COLOR(RGBA4, UNORM, 4, 4, 4, 4), COLOR(RGB5_A1, UNORM, 5, 5, 5, 1),
    COLOR(RGB10_A2, UNORM, 10, 10, 10, 2), COLOR(RGB10_A2UI, UINT, 10, 10, 10, 2),
    COLOR(R11F_G11F_B10F, FLOAT, 11, 11, 10, 0), COLOR(RGB9_E5, SHARED_EXPONENT, 9, 9, 9, 5),
    DEPTH(DEPTH32F, FLOAT, 32, 0, 4), DEPTH(DEPTH32F_STENCIL8, FLOAT, 32, 8, 8),
    DEPTH(DEPTH16, UNORM, 16, 0, 2), DEPTH(DEPTH24, UNORM, 24, 0, 4), DEPTH(DEPTH24_STENCIL8, UNORM, 24, 8, 4),
};
// clang-format on

const PtFormatInfo *pt_format_info(PtFormat format) {
    return &FORMATS[format];
}

static float float_of(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint32_t ones(int bits) {
    return (uint32_t)((1ull << bits) - 1);
}

static uint32_t read_field(const uint8_t *bytes, int first, int bits) {
    uint64_t window = 0;
    for (int i = first / 8; i <= (first + bits - 1) / 8; i++) {
        window |= (uint64_t)bytes[i] << 8 * (i - first / 8);
    }
    return (uint32_t)(window >> first % 8) & ones(bits);
}

static int32_t sign_extend(uint32_t field, int bits) {
    return (int32_t)(field << (32 - bits)) >> (32 - bits);
}

// Small floats have five bits of exponent. Only those of 16 bits have a sign.
static float decode_small_float(uint32_t field, int bits) {
    int mantissa_bits = bits == 16 ? 10 : bits - 5;
    uint32_t mantissa = field & ones(mantissa_bits);
    int exponent = (int)(field >> mantissa_bits & 31);
    float size = exponent == 31
                     ? (mantissa ? NAN : INFINITY)
                     : ldexpf((float)(mantissa + ((uint32_t)(exponent > 0) << mantissa_bits)),
                              max(exponent, 1) - 15 - mantissa_bits);
    return field >> 15 ? -size : size;
}

static uint32_t encode_small_float(float value, int bits) {
    int mantissa_bits = bits == 16 ? 10 : bits - 5;
    uint32_t infinity = 31u << mantissa_bits;
    if (isnan(value) || (bits < 16 && value < 0)) {
        return isnan(value) ? infinity | 1u << (mantissa_bits - 1) : 0;
    }
    float size = min(fabsf(value), 65536.0f);
    int exponent = max((int)(bits_of(size) >> 23) - 112, 1);
    uint32_t field = ((uint32_t)(exponent - 1) << mantissa_bits) +
                     (uint32_t)rintf(ldexpf(size, 15 + mantissa_bits - exponent));
    return min(field, infinity - (bits < 16 && isfinite(value))) |
           (bits == 16 ? bits_of(value) >> 31 << 15 : 0);
}

static float decode_field(PtEncoding encoding, uint32_t field, int bits) {
    switch (encoding) {
    case PT_SNORM:
        return max((float)((double)sign_extend(field, bits) / ones(bits - 1)), -1.0f);
    case PT_FLOAT:
        return bits == 32 ? float_of(field) : decode_small_float(field, bits);
    case PT_INT:
        return float_of((uint32_t)sign_extend(field, bits));
    case PT_UINT:
        return float_of(field);
    default:
        return (float)((double)field / ones(bits));
    }
}

static uint32_t encode_field(PtEncoding encoding, float value, int bits) {
    switch (encoding) {
    case PT_SNORM:
        return (uint32_t)lrintf((isnan(value) ? 0 : clamp(value, -1, 1)) * (float)ones(bits - 1)) &
               ones(bits);
    case PT_FLOAT:
        return bits < 32      ? encode_small_float(value, bits)
               : isnan(value) ? 0x7FC00000
                              : bits_of(value);
    case PT_INT:
        return (uint32_t)clamp((int)bits_of(value), -(int)ones(bits - 1) - 1, (int)ones(bits - 1)) &
               ones(bits);
    case PT_UINT:
        return min(bits_of(value), ones(bits));
    default:
        return (uint32_t)llrint((double)clamp(value, 0, 1) * ones(bits));
    }
}

static int first_bit(const PtFormatInfo *format, int channel) {
    if (format->bits[0] == 24) {
        return channel == 0 ? 8 : 0;
    }
    int first = 0;
    for (int i = 0; i < channel; i++) {
        first += format->bits[i];
    }
    return first;
}

static float missing_value(const PtFormatInfo *format, int channel) {
    return channel < 3 ? 0 : format->is_integer ? float_of(1) : 1;
}

void pt_texel_decode(const PtFormatInfo *format, const void *bytes, float values[4]) {
    for (int i = 0; i < 4; i++) {
        int bits = format->bits[i];
        uint32_t field = bits ? read_field(bytes, first_bit(format, i), bits) : 0;
        if (format->encoding == PT_SHARED_EXPONENT) {
            values[i] = i < 3 ? ldexpf((float)field, (int)read_field(bytes, 27, 5) - 24) : 1;
        } else {
            values[i] = !bits ? missing_value(format, i)
                        : format->has_stencil && i == 1
                            ? (float)field
                            : decode_field(format->encoding, field, bits);
        }
    }
}

void pt_texel_encode(const PtFormatInfo *format, const float values[4], void *bytes) {
    uint8_t *out = memset(bytes, 0, (size_t)format->texel_bytes);
    for (int i = 0; i < 4 && format->bits[i]; i++) {
        uint32_t field = format->has_stencil && i == 1
                             ? (uint32_t)pt_to_level(values[i] / 255)
                             : encode_field(format->encoding, values[i], format->bits[i]);
        int first = first_bit(format, i);
        for (uint64_t window = (uint64_t)field << first % 8; window; window >>= 8, first += 8) {
            out[first / 8] |= (uint8_t)window;
        }
    }
}

void pt_texel_round(const PtFormatInfo *format, float values[4]) {
    for (int i = 0; i < 4; i++) {
        int bits = format->has_depth && i > 0 ? 0 : format->bits[i];
        values[i] = bits ? decode_field(format->encoding,
                                        encode_field(format->encoding, values[i], bits), bits)
                         : missing_value(format, i);
    }
}

void pt_texel_of_color(const PtFormatInfo *format, PtVec4 color, float values[4]) {
    memcpy(values, &color, sizeof color);
    for (int i = 0; i < 4; i++) {
        if (format->is_integer) {
            float low = format->encoding == PT_INT ? -0x1p31f : 0;
            values[i] = float_of((uint32_t)(int64_t)clamp(values[i], low, low + 0x1p32f - 256));
        } else if (format->encoding == PT_SRGB && i < 3) {
            values[i] = pt_linear_to_srgb(values[i]);
        }
    }
}

// ---- Attributes

static int component_bits(PtComponent type, int component) {
    static const int BITS[] = {32, 16, 8, 8, 16, 16, 32, 32};
    return type < PT_INT_2_10_10_10 ? BITS[type] : component < 3 ? 10 : 2;
}

int pt_vertex_format_bytes(PtVertexFormat format) {
    return format.type < PT_INT_2_10_10_10 ? format.count * component_bits(format.type, 0) / 8 : 4;
}

void pt_attribute_decode(PtVertexFormat format, bool as_integers, const void *bytes,
                         float values[4]) {
    bool is_signed = format.type % 2 == 0;
    for (int i = 0; i < 4; i++) {
        int from = format.is_bgra && i < 3 ? 2 - i : i;
        int bits = component_bits(format.type, from);
        uint32_t field =
            i < format.count ? read_field(bytes, from * component_bits(format.type, 0), bits) : 0;
        if (i >= format.count) {
            values[i] = i < 3 ? 0 : as_integers ? float_of(1) : 1;
        } else if (format.type <= PT_FLOAT16) {
            values[i] = decode_field(PT_FLOAT, field, bits);
        } else if (as_integers || format.is_normalized) {
            values[i] = decode_field(as_integers ? (is_signed ? PT_INT : PT_UINT)
                                     : is_signed ? PT_SNORM
                                                 : PT_UNORM,
                                     field, bits);
        } else {
            values[i] = is_signed ? (float)sign_extend(field, bits) : (float)field;
        }
    }
}
