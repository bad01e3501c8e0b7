// Keeps the last frame, and of earlier ones only the steps that it rests on. It is a compiler's
// liveness analysis: going backwards, a step is kept if it writes something that a kept step reads.
#include "common/snapshot/snapshot.h"

#include <string.h>

typedef struct {
    PtSnapshot *snapshot;
    PtPool *pool;
    uint8_t **live; // for each record that is a surface, the aspects of each slice that are read
} Liveness;

static size_t slice_count(const PtSurfaceRecord *surface) {
    return (size_t)surface->levels * pt_level_size(surface->layers, 0) * surface->samples;
}

static uint8_t *live_slices(const Liveness *liveness, PtId surface) {
    PtSnapshot *snapshot = liveness->snapshot;
    uint8_t **live = &liveness->live[pt_record_entry(snapshot, surface) - snapshot->index];
    *live = *live ? *live
                  : PT_NEW(liveness->pool, uint8_t, slice_count(PT_SURFACE_OF(snapshot, surface)));
    return *live;
}

static void read_whole(const Liveness *liveness, PtId surface) {
    uint8_t *live = surface ? live_slices(liveness, surface) : NULL;
    if (live) {
        memset(live, PT_VALUE_ASPECT | PT_STENCIL_ASPECT,
               slice_count(PT_SURFACE_OF(liveness->snapshot, surface)));
    }
}

// The aspects of which nothing from before the step is left.
static int replaced_aspects(PtSnapshot *snapshot, const PtStepRecord *step,
                            const PtViewRecord *view) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, view->surface);
    const PtStateRecord *state = PT_STATE_OF(snapshot, step->state);
    const PtValue32 *box = state->SCISSOR_BOX;
    bool is_scissored = state->SCISSOR_TEST[0].i && (box[0].i > 0 || box[1].i > 0 ||
                                                     (int64_t)box[0].i + box[2].i < step->width ||
                                                     (int64_t)box[1].i + box[3].i < step->height);
    if (step->kind != PT_CLEAR_STEP || is_scissored ||
        step->width < pt_level_size(surface->width, view->level) ||
        step->height < pt_level_size(surface->height, view->level)) {
        return step->kind == PT_UPLOAD_STEP && !view->before ? ~0 : 0;
    }
    if (view->output >= 0) {
        const PtValue32 *mask = &state->COLOR_WRITEMASK[4 * view->output];
        return mask[0].i && mask[1].i && mask[2].i && mask[3].i ? ~0 : 0;
    }
    return view->aspects & ((state->DEPTH_WRITEMASK[0].i ? PT_VALUE_ASPECT : 0) |
                            (state->STENCIL_WRITEMASK[0].i == 0xFF ? PT_STENCIL_ASPECT : 0));
}

// Returns whether a later step reads what this one writes through the view. If the step `is_kept`,
// what it leaves of the view is read from then on.
static bool visit_view(const Liveness *liveness, const PtStepRecord *step, const PtViewRecord *view,
                       bool is_kept) {
    const PtSurfaceRecord *surface = PT_SURFACE_OF(liveness->snapshot, view->surface);
    bool is_whole = step->kind == PT_UPLOAD_STEP || step->kind == PT_MIPMAP_STEP;
    PtSlices slices =
        is_whole ? (PtSlices){0, (int)slice_count(surface)} : pt_view_slices(surface, view);
    int aspects = is_whole ? PT_VALUE_ASPECT | PT_STENCIL_ASPECT : view->aspects;
    int replaced = replaced_aspects(liveness->snapshot, step, view);
    uint8_t *live = live_slices(liveness, view->surface);
    bool is_read = false;
    for (int i = slices.first; live && i < slices.first + slices.count; i++) {
        is_read |= live[i] & aspects;
        live[i] = is_kept ? (uint8_t)((live[i] | aspects) & ~replaced) : live[i];
    }
    return is_read;
}

static bool keeps(const Liveness *liveness, const PtStepRecord *step, int last_frame) {
    PtSnapshot *snapshot = liveness->snapshot;
    PtIds targets = pt_record_list(snapshot, step->targets);
    bool is_kept =
        step->kind == PT_NOTE_STEP || (step->frame >= last_frame && step->kind != PT_UPLOAD_STEP);
    for (int i = 0; i < targets.count; i++) {
        is_kept |= visit_view(liveness, step, PT_VIEW_OF(snapshot, targets.ids[i]), false);
    }
    if (!is_kept) {
        return false;
    }
    for (int i = 0; i < targets.count; i++) {
        visit_view(liveness, step, PT_VIEW_OF(snapshot, targets.ids[i]), true);
    }
    PtIds units = pt_record_list(snapshot, step->units);
    for (int i = 0; i < units.count; i++) {
        read_whole(liveness, PT_UNIT_OF(snapshot, units.ids[i])->surface);
    }
    read_whole(liveness, PT_VIEW_OF(snapshot, step->source)->surface);
    return true;
}

bool pt_snapshot_prune(PtSnapshot *snapshot) {
    PtPool *scratch = pt_pool_create(snapshot->pool);
    Liveness liveness = {snapshot, scratch,
                         scratch ? PT_NEW(scratch, uint8_t *, snapshot->record_count) : NULL};
    int last_frame = snapshot->passes ? snapshot->passes[snapshot->pass_count - 1].frame : 0;
    int first_kept = snapshot->step_count;
    for (int i = snapshot->step_count - 1; liveness.live && i >= 0; i--) {
        if (keeps(&liveness, snapshot->steps[i].record, last_frame)) {
            snapshot->steps[--first_kept] = snapshot->steps[i];
        }
    }
    snapshot->steps += first_kept;
    snapshot->step_count -= first_kept;
    pt_pool_destroy(scratch);
    return !pt_error(snapshot->pool) && pt_group_passes(snapshot);
}
