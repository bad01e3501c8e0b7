// All that happened to one pixel in one pass, as the CPU back end drew it.
#ifndef PT_FRAME_HISTORY_H
#define PT_FRAME_HISTORY_H

#include "common/glsl/source.h"
#include "common/glsl/spirv.h"

typedef enum PtOutcome {
    PT_PASSED,
    PT_FAILED_STENCIL,
    PT_FAILED_DEPTH,
    PT_DISCARDED,
    PT_FAILED_ALPHA,
} PtOutcome;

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
    PtTexelRead texels[16]; // an anisotropic filter reads more than are listed
    int texel_count;
} PtSample;

// One assignment, decision or return, in a shader that is interpreted.
typedef struct PtStep {
    PtSourceLine line;
    const char *name; // of the variable; or "if", "while", "switch", "return" or "discard"
    PtScalarType scalar;
    int count;
    uint32_t words[16];
    unsigned undefined; // a bit for each
} PtStep;

enum { PT_MOST_STEPS = 20000 };

typedef struct PtSteps {
    PtStep *items;
    size_t count, capacity;
    bool is_cut_short;
} PtSteps;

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

    int vertices[3], vertex_count; // by their numbers in the mesh
    PtSteps steps, vertex_steps[3];
} PtFragmentRecord;

typedef struct PtHistory {
    PtPixelState start; // once the targets are cleared, kept or copied
    PtFragmentRecord *fragments;
    int fragment_count;
} PtHistory;

#endif
