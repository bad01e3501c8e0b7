// A render pass: a pass as the back ends and the verifier see it. pt_frame_validate() makes one
// from each PtPass, with a draw call for each of its draws.
#ifndef PT_FRAME_RENDER_PASS_H
#define PT_FRAME_RENDER_PASS_H

#include "common/frame/draw_call.h"

enum { PT_MAX_ATTACHMENTS = PT_MAX_COLOR_TARGETS + 1 };

// A clear or a blit as a GL program asks for it: within a scissor, and through write masks.
typedef struct PtTransfer {
    PtRect scissor;
    unsigned color_mask; // for a depth target, PT_RED stands for the depth
    uint8_t stencil_mask;
    bool skips_srgb; // values are neither decoded nor encoded

    bool clears;
    float value[4]; // a colour, which for an integer format is bits; or a depth and a stencil
} PtTransfer;

typedef struct PtRenderPass {
    const char *name;
    PtAttachment color[PT_MAX_COLOR_TARGETS], depth;
    PtBlit blit; // with its rectangles filled in
    int width, height, color_count;
    int layer_count,
        sample_count; // of each target. Its slices are all samples of each layer in turn
    PtDrawCall *draws;
    int draw_count;
    size_t draw_capacity;
    bool carries_over; // later frames depend on it

    // The pixels that a rerun and a verdict cover, and count from. A frame's passes have all.
    PtRect region;

    // Only a snapshot's passes have these. Each is one step of a longer pass.
    int first_draw;
    const PtTransfer *transfer; // into the first target, before any draws; or NULL
    bool is_window;             // whose rows a driver may count from the top
    bool has_drivers_depth;     // the depth target holds another rasterizer's results
} PtRenderPass;

// OpenGL does not say where quads begin. In a window, most drivers count from the top.
static inline bool pt_quads_begin_at_odd_rows(const PtRenderPass *pass) {
    return pass->is_window && pass->height % 2;
}

struct PtFrame {
    PtPool *pool;     // lives as long as the frame
    PtPool *contents; // lives until the next reset; NULL before the first pass
    PtMesh *square;
    PtMesh *white; // one instance, whose `vertex_color` stands in for that of a mesh with none
    int pass_count;

    // As pt_pass() and pt_draw() recorded them.
    PtPass *recorded;
    size_t recorded_capacity, draw_capacity; // the second is the last pass's
    const char *mistake;                     // one that they could not record

    PtRenderPass *passes; // once the frame has been validated
    size_t pass_capacity;
};

// Lists a pass's targets, colour first, and returns how many there are.
int pt_pass_attachments(const PtRenderPass *pass, const PtAttachment *list[PT_MAX_ATTACHMENTS]);

static inline int pt_first_slice(const PtAttachment *target) {
    return pt_slice_number(target->texture, target->level, target->all_layers ? 0 : target->layer);
}

static inline int pt_slice_count(const PtRenderPass *pass) {
    return pass->layer_count * pass->sample_count;
}

// Whether a draw of the pass would read through this unit what the pass writes.
bool pt_is_feedback_loop(const PtRenderPass *pass, const PtTextureBinding *binding);

// Whether the pass's result can depend on what the texture held before it.
bool pt_pass_reads(const PtRenderPass *pass, const PtTexture *texture);

// Sets every pass's `carries_over`.
void pt_frame_mark_carry_over(PtFrame *frame);

// The last pass with a colour target, whose first is the frame's picture. NULL if there is none.
const PtRenderPass *pt_frame_picture_pass(const PtFrame *frame);

#endif
