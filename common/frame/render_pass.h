// A render pass: a pass as the back ends and the verifier see it. pt_frame_validate() makes one
// from each PtPass, with a draw call for each of its draws.
#ifndef PT_FRAME_RENDER_PASS_H
#define PT_FRAME_RENDER_PASS_H

#include "common/frame/draw_call.h"

enum { PT_MAX_ATTACHMENTS = PT_MAX_COLOR_TARGETS + 1 };

typedef struct PtRenderPass {
    const char *name;
    PtAttachment color[PT_MAX_COLOR_TARGETS], depth;
    int width, height, color_count;
    PtDrawCall *draws;
    int draw_count;
    size_t draw_capacity;
    bool carries_over; // later frames depend on it
} PtRenderPass;

struct PtFrame {
    PtPool *pool;     // lives as long as the frame
    PtPool *contents; // lives until the next reset; NULL before the first pass
    PtMesh *square;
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

// Whether the pass's result can depend on what the texture held before it.
bool pt_pass_reads(const PtRenderPass *pass, const PtTexture *texture);

// Sets every pass's `carries_over`.
void pt_frame_mark_carry_over(PtFrame *frame);

// The last pass with a colour target, whose first is the frame's picture. NULL if there is none.
const PtRenderPass *pt_frame_picture_pass(const PtFrame *frame);

#endif
