// Sampling a texture, for shaders that are not vectorized.
#ifndef PT_PIPELINE_SAMPLE_H
#define PT_PIPELINE_SAMPLE_H

#include "ref_cpu/twin/texture_unit.h"

// One texel as it is stored: 0 to 255 for RGBA8. A format of one channel reads as (r, 0, 0, 1).
vec4 pt_fetch(const PtTextureUnit *unit, int x, int y, int layer, int level);

// Turns fetched or filtered texels into what a shader sees.
vec4 pt_texel_value(const PtTextureUnit *unit, vec4 stored);

PtTaps pt_taps(const PtTextureUnit *unit, float coordinate, int size);
vec4 pt_filter_level(const PtTextureUnit *unit, vec2 uv, int layer, int level);
vec4 pt_filter(const PtTextureUnit *unit, vec2 uv, int layer, float lod);

// What a shader calls to get those.
extern const PtSampling pt_plain_sampling;

#endif
