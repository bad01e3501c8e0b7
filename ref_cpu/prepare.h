// A pass and its draws, with their shaders chosen, and the memory behind their targets and textures
// looked up. Every way of drawing starts from here.
#ifndef PT_REF_CPU_PREPARE_H
#define PT_REF_CPU_PREPARE_H

#include "common/frame/perturbation.h"
#include "ref_cpu/texels.h"

// What a back end keeps from pass to pass.
typedef struct PtCpuResources {
    PtCache cache;
    bool interprets;
    const char *shader_dir;
    struct PtTwinsGlsl *twins_glsl; // the GLSL of the twins that have been interpreted
} PtCpuResources;

typedef struct PtCpuDraw {
    const struct PtCpuPass *pass;
    const PtDrawCall *call;
    int number; // in its pass
    PtShaderLoops loops;
    PtBindings bindings;
    PtVertexRange vertex_range;
    int vertex_floats;   // that the vertex stage puts out, after the position
    PtRect bounds;       // the pixels that it may touch
    bool is_general;     // see general/general.h
    bool chooses_levels; // the mip level matters to one of its textures
} PtCpuDraw;

// Something undefined: an origin of interpreter/code.h, in one of the pass's draws.
typedef struct PtFault {
    uint32_t origin;
    int draw;
} PtFault;

typedef struct PtTracking {
    PtFault *pixels;
    uint32_t *positions; // for each draw, the origin of a position that it uses
} PtTracking;

enum { PT_CELL_BITS = 2 };

typedef struct PtCpuPass {
    // These are set before it is prepared.
    PtPool *pool;
    PtRect region; // the pixels to draw
    bool wide;     // whether to run the shaders' vectorized loops
    const PtSampling *plain_sampling, *general_sampling;

    const PtRenderPass *pass;
    PtTarget color[PT_MAX_COLOR_TARGETS], depth;
    PtTarget color_sources[PT_MAX_COLOR_TARGETS], depth_source; // for PT_COPY
    PtCpuDraw *draws;                                           // those to draw now
    int draw_count;
    bool is_loaded;    // the targets have been cleared or copied already
    size_t room_words; // that a thread needs for the interpreter

    struct PtShaderRoom *shader_room; // for `simple`: see pipeline/shade.c

    // For a rerun, and set before it is prepared; otherwise zero. Wanting some
    // pixels, or tracking, makes every draw general.
    PtPerturbation perturbation;
    uint8_t *wanted; // a bit for each, in rows of `wanted_pitch` bytes
    int wanted_pitch;
    int *wanted_cells; // for each corner of a grid, how many of them lie below and left of it
    int cell_pitch;
    uint32_t *paths;
    PtTracking *tracking;
    vec4 *watched;
    const char *watched_file;
    int watched_line;
    struct PtRecorder *recorder;
    int traced_slice;
    PtSurvey *survey;
} PtCpuPass;

bool pt_prepare_pass(PtCpuPass *pass, PtCpuResources *resources, const PtRenderPass *description);
bool pt_prepare_draw(PtCpuDraw *draw, PtCpuPass *pass, PtCpuResources *resources,
                     const PtDrawCall *call);

// The GLSL that would be interpreted for a program in this pass, or NULL if its twin would run.
struct PtLinkedGlsl *pt_glsl_to_run(const PtCpuPass *pass, PtCpuResources *resources,
                                    const PtProgram *program);

void pt_forget_twins_glsl(PtCpuResources *resources);

// Clears, keeps or copies part of each target, as the pass says.
void pt_load_targets(const PtCpuPass *pass, PtRect rect);

// Interpreted GLSL that takes derivatives runs on 2x2 quads. A twin never does.
static inline bool pt_shades_quads(const PtCpuDraw *draw) {
    return draw->call->program.interface.reflected->takes_derivatives;
}

static inline void pt_note_undefined_position(const PtCpuDraw *draw, uint32_t origin) {
    PtTracking *tracking = draw->pass->tracking;
    if (tracking && origin > tracking->positions[draw->number]) {
        tracking->positions[draw->number] = origin;
    }
}

#endif
