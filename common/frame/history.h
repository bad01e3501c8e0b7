// All that happened to one pixel in one pass, as the CPU back end drew it.
#ifndef PT_FRAME_HISTORY_H
#define PT_FRAME_HISTORY_H

#include <pixeltwin/core/frame.h>

typedef enum PtOutcome { PT_PASSED, PT_FAILED_STENCIL, PT_FAILED_DEPTH, PT_DISCARDED } PtOutcome;

typedef struct PtTexelRead {
    int x, y, layer, level; // with y up, as a shader counts
    float weight;
    PtVec4 value;
} PtTexelRead;

// One call of a texture function.
typedef struct PtSample {
    int slot;
    bool is_fetch; // texelFetch(), which has no `uv` or `lod`
    PtVec2 uv;
    float lod;
    PtVec4 result;
    PtTexelRead texels[8];
    int texel_count;
} PtSample;

// What the pass's targets hold at the pixel.
typedef struct PtPixelState {
    PtVec4 colors[PT_MAX_COLOR_TARGETS];
    float depth;
    int stencil;
} PtPixelState;

typedef struct PtFragmentRecord {
    int draw, instance, triangle; // the triangle's number in its mesh
    PtVec3 weights;               // of its three vertices, corrected for perspective
    bool front_facing;
    float depth;
    float varyings[PT_MAX_VARYING_FLOATS];
    PtSample *samples;
    int sample_count;
    PtVec4 outputs[PT_MAX_COLOR_TARGETS];
    PtOutcome outcome;
    PtPixelState after;
} PtFragmentRecord;

typedef struct PtHistory {
    PtPixelState start; // once the targets are cleared, kept or copied
    PtFragmentRecord *fragments;
    int fragment_count;
} PtHistory;

#endif
