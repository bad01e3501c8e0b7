// The inside of a frame, and questions that back ends and the verifier ask about passes.
#ifndef PT_PASSES_H
#define PT_PASSES_H

#include "common/frame/frame.h"
#include "common/frame/storage.h"

struct PtFrame {
    PtPool *pool;     // lives as long as the frame
    PtPool *contents; // lives until the next reset; NULL before the first pass
    PtMesh *square;
    PtPass *passes;
    int pass_count;
    size_t pass_capacity, draw_capacity; // the second is the last pass's
    const char *mistake;                 // one that pt_pass() or pt_draw() could not record
};

enum { PT_MAX_ATTACHMENTS = PT_MAX_COLOR_TARGETS + 1 };

// Lists a pass's targets, colour first, and returns how many there are.
int pt_pass_attachments(const PtPass *pass, const PtAttachment *list[PT_MAX_ATTACHMENTS]);

// Whether the pass's result can depend on what the texture held before it.
bool pt_pass_reads(const PtPass *pass, const PtTexture *texture);

// Sets every pass's `carries_over`.
void pt_frame_mark_carry_over(PtFrame *frame);

bool pt_draw_uses_stencil(const PtDraw *draw);

// Finds the mesh that supplies a shader's attribute, and the attribute in it. NULL if none does.
const PtField *pt_draw_find_attribute(const PtDraw *draw, const char *name, PtMesh **mesh);

// The span of the mesh's vertices that the draw's triangles use.
PtVertexRange pt_draw_vertex_range(const PtDraw *draw);

PtRect pt_rect_intersect(PtRect a, PtRect b);

// Validates one draw of a pass.
bool pt_draw_validate(PtPool *pool, const PtPass *pass, const PtDraw *draw);

#endif
