// The formats of texels, and of vertex attributes.
#ifndef PT_FRAME_FORMAT_H
#define PT_FRAME_FORMAT_H

#include "common/image/srgb.h"
#include <pixeltwin/core/frame.h>

typedef enum PtEncoding {
    PT_UNORM,
    PT_SRGB,
    PT_SNORM,
    PT_FLOAT,
    PT_SHARED_EXPONENT,
    PT_INT,
    PT_UINT
} PtEncoding;

typedef struct PtFormatInfo {
    const char *name;
    PtEncoding encoding;
    uint8_t bits[4]; // of each channel; the stencil is the second
    int channels;    // when read back: 1, 2 for depth and stencil, or else 4
    int texel_bytes;
    bool is_8_bit, is_integer, has_depth, has_stencil;
} PtFormatInfo;

const PtFormatInfo *pt_format_info(PtFormat format);

// Whether the tuned paths can draw into it.
static inline bool pt_is_fast_format(PtFormat format) {
    return format <= PT_DEPTH32F_STENCIL8;
}

// A texel's value is four floats, or for an integer format the bits of four integers. A channel
// that it lacks is 0, or 1 for alpha. sRGB stays encoded, and a stencil is the second value.
void pt_texel_decode(const PtFormatInfo *format, const void *bytes, float values[4]);
void pt_texel_encode(const PtFormatInfo *format, const float values[4], void *bytes);

// Rounds the values to what the format can hold.
void pt_texel_round(const PtFormatInfo *format, float values[4]);

// A clear colour as a texel's value.
void pt_texel_of_color(const PtFormatInfo *format, PtVec4 color, float values[4]);

int pt_vertex_format_bytes(PtVertexFormat format);

// The four components that a shader gets: floats or, if it wants integers, their bits.
void pt_attribute_decode(PtVertexFormat format, bool as_integers, const void *bytes,
                         float values[4]);

#endif
