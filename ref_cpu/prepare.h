// A pass and its draws, with the memory behind their targets and textures looked up. Both
// traversals start from here.
#ifndef PT_REF_CPU_PREPARE_H
#define PT_REF_CPU_PREPARE_H

#include "common/frame/perturbation.h"
#include "ref_cpu/texels.h"

typedef struct PtCpuDraw {
    const struct PtCpuPass *pass;
    const PtDrawCall *call;
    PtShaderLoops loops;
    PtBindings bindings;
    PtVertexRange vertex_range;
    PtRect bounds; // the pixels that it may touch
} PtCpuDraw;

typedef struct PtCpuPass {
    // These are set before it is prepared.
    PtPool *pool;
    PtRect region;              // the pixels to draw
    bool wide;                  // whether to run the shaders' vectorized loops
    const PtSampling *sampling; // for their plain loops

    const PtRenderPass *pass;
    PtTarget color[PT_MAX_COLOR_TARGETS], depth;
    PtTarget color_sources[PT_MAX_COLOR_TARGETS], depth_source; // for PT_COPY
    PtCpuDraw *draws;

    struct PtShaderRoom *shader_room; // for `simple`: see pipeline/shade.c

    // For `tiled`, in a rerun; otherwise zero.
    PtPerturbation perturbation;
    uint8_t *wanted; // a bit for each pixel, in rows of `wanted_pitch` bytes; NULL for all
    int wanted_pitch;
} PtCpuPass;

bool pt_prepare_pass(PtCpuPass *pass, PtCache *cache, const PtRenderPass *description);
bool pt_prepare_draw(PtCpuDraw *draw, const PtCpuPass *pass, PtCache *cache,
                     const PtDrawCall *call);

// Clears, keeps or copies part of each target, as the pass says.
void pt_load_targets(const PtCpuPass *pass, PtRect rect);

// The components of an attribute, for one vertex or one instance.
PT_INLINE const float *pt_attribute_at(const PtVertexInput *input, int number) {
    const char *bytes = input->buffer->vertices;
    return (const float *)(bytes + (size_t)number * input->stride + input->offset);
}

#endif
