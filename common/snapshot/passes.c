// OpenGL has no passes, so they are found: a new one begins where the targets, the debug group or
// the frame change.
#include "common/snapshot/snapshot.h"

#include "common/base/pool.h"
#include "common/base/text.h"
#include "common/maths/glsl.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_SHOWN = 30 };

static int place_of(const PtViewRecord *view) {
    return view->output < 0 ? PT_MAX_COLOR_TARGETS : view->output;
}

static PtSnapshotPass pass_of(PtSnapshot *snapshot, int number) {
    const PtStepRecord *step = snapshot->steps[number].record;
    PtIds targets = pt_record_list(snapshot, step->targets);
    PtId name = *pt_record_text(snapshot, step->group) ? step->group
                : step->framebuffer                    ? step->framebuffer
                                                       : step->call;
    PtSnapshotPass pass = {pt_record_label(snapshot, name), number, number + 1,
                           .frame = step->frame};
    for (int i = 0; i < targets.count; i++) {
        const PtViewRecord *view = PT_VIEW_OF(snapshot, targets.ids[i]);
        int slices = pt_view_slices(PT_SURFACE_OF(snapshot, view->surface), view).count;
        pass.width = step->width;
        pass.height = step->height;
        pass.slices = i == 0 ? slices : min(pass.slices, slices);
        pass.views[place_of(view)] = view;
    }
    return pass;
}

static bool extend(PtSnapshotPass *pass, const PtSnapshotPass *next) {
    bool fits = pass->frame == next->frame && strcmp(pass->name, next->name) == 0 &&
                (next->slices == 0 || (pass->width == next->width && pass->height == next->height &&
                                       pass->slices == next->slices));
    for (int i = 0; fits && i < PT_MAX_ATTACHMENTS; i++) {
        const PtViewRecord *a = pass->views[i], *b = next->views[i];
        fits =
            !a || !b || (a->surface == b->surface && a->level == b->level && a->layer == b->layer);
    }
    for (int i = 0; fits && i < PT_MAX_ATTACHMENTS; i++) {
        pass->views[i] = pass->views[i] ? pass->views[i] : next->views[i];
    }
    pass->end = fits ? next->end : pass->end;
    return fits;
}

static int by_name(const void *left, const void *right) {
    const PtSnapshotPass *a = *(PtSnapshotPass *const *)left, *b = *(PtSnapshotPass *const *)right;
    int order = strcmp(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

// The last frame's passes have the plain names, and namesakes are numbered: "window", "window 2".
static bool make_names_unique(PtSnapshot *snapshot) {
    PtPool *pool = snapshot->pool;
    int count = snapshot->pass_count;
    PtSnapshotPass **sorted = PT_NEW(pool, PtSnapshotPass *, (size_t)count);
    for (int i = 0; sorted && i < count; i++) {
        PtSnapshotPass *pass = sorted[i] = &snapshot->passes[i];
        if (pass->frame != snapshot->passes[count - 1].frame) {
            pass->name = pt_format(pool, "%s in frame %d", pass->name, pass->frame);
        }
    }
    if (!sorted || pt_error(pool)) {
        return false;
    }
    qsort(sorted, (size_t)count, sizeof(PtSnapshotPass *), by_name);
    for (int first = 0, i = 1; i < count; i++) {
        first = strcmp(sorted[first]->name, sorted[i]->name) == 0 ? first : i;
        if (first < i) {
            sorted[i]->name = pt_format(pool, "%s (%d)", sorted[i]->name, i - first + 1);
        }
    }
    pt_free(sorted);
    return !pt_error(pool);
}

bool pt_group_passes(PtSnapshot *snapshot) {
    size_t capacity = 0;
    pt_free(snapshot->passes);
    snapshot->passes = NULL;
    snapshot->pass_count = 0;
    for (int i = 0, draws = 0; i < snapshot->step_count; i++) {
        PtSnapshotStep *step = &snapshot->steps[i];
        int kind = step->record->kind;
        step->pass = step->draw = -1;
        if (kind > PT_BLIT_STEP && kind != PT_UNSUPPORTED_STEP) {
            continue;
        }
        PtSnapshotPass next = pass_of(snapshot, i);
        if (!snapshot->passes || !extend(&snapshot->passes[snapshot->pass_count - 1], &next)) {
            snapshot->passes = pt_grow(snapshot->pool, snapshot->passes, &capacity,
                                       (size_t)snapshot->pass_count + 1, sizeof next);
            if (!snapshot->passes) {
                return false;
            }
            snapshot->passes[snapshot->pass_count++] = next;
            draws = 0;
        }
        step->pass = snapshot->pass_count - 1;
        step->draw = kind == PT_DRAW_STEP || kind == PT_UNSUPPORTED_STEP ? draws++ : -1;
    }
    return make_names_unique(snapshot);
}

const PtViewRecord *pt_snapshot_picture(PtSnapshot *snapshot, int *pass) {
    for (*pass = snapshot->pass_count - 1; *pass >= 0; --*pass) {
        for (int i = 0; i < PT_MAX_COLOR_TARGETS; i++) {
            if (snapshot->passes[*pass].views[i]) {
                return snapshot->passes[*pass].views[i];
            }
        }
    }
    return NULL;
}

const PtSnapshotPass *pt_snapshot_find_pass(PtSnapshot *snapshot, const char *name) {
    PtText names = {.pool = snapshot->pool};
    for (int i = 0; i < snapshot->pass_count; i++) {
        if (strcmp(snapshot->passes[i].name, name) == 0) {
            return &snapshot->passes[i];
        }
        if (i >= snapshot->pass_count - MOST_NAMES_SHOWN) {
            pt_text_add(&names, "%s'%s'", names.chars ? ", " : "", snapshot->passes[i].name);
        }
    }
    pt_fail(snapshot->pool, "%s has no pass '%s'; it has %s", snapshot->name, name,
            names.chars ? names.chars : "none");
    return NULL;
}

const char *pt_step_title(PtPool *pool, PtSnapshot *snapshot, const PtSnapshotStep *step) {
    const char *call = pt_record_label(snapshot, step->record->call);
    const char *title = step->draw < 0 ? call : pt_format(pool, "draw %d (%s)", step->draw, call);
    return title ? title : "";
}
