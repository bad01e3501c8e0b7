// Steps that are in both snapshots, in whatever order, are struck out. The first that is left is to
// blame.
#include "common/snapshot/difference.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"

#include <stdlib.h>
#include <string.h>

enum { IS_DRAWN_TO = 1, HAS_DRIVERS_MIPMAPS = 2, FURTHEST_PARTNER = 64 };

typedef struct {
    PtComparedStep *steps;
    int count;
} Side;

static PtId hash(const void *bytes, size_t size) {
    return pt_id_of(PT_BYTES_RECORD, bytes, size);
}

#define HASH(...) hash((PtId[]){__VA_ARGS__}, sizeof((PtId[]){__VA_ARGS__}))

static PtId hash_texels(PtSnapshot *snapshot, const PtUnitRecord *unit, const uint8_t *histories) {
    int history = unit->surface
                      ? histories[pt_record_entry(snapshot, unit->surface) - snapshot->index]
                      : IS_DRAWN_TO;
    PtIds slices = pt_record_list(snapshot, unit->contents);
    int in_first_level = max(PT_SURFACE_OF(snapshot, unit->surface)->layers, 1);
    int count = history & HAS_DRIVERS_MIPMAPS ? min(slices.count, in_first_level) : slices.count;
    return history & IS_DRAWN_TO ? 0 : hash(slices.ids, (size_t)count * sizeof(PtId));
}

// Drivers list a program's variables in any order, so their hashes are summed.
static PtId sign(const PtComparedStep *compared) {
    PtSnapshot *snapshot = compared->snapshot;
    const PtStepRecord *step = compared->step->record;
    const PtProgramRecord *program = PT_PROGRAM_OF(snapshot, step->program);
    PtStateRecord state = pt_state_in_effect(snapshot, step);
    size_t numbers = offsetof(PtStepRecord, width);
    PtId sum =
        HASH((PtId)step->kind, hash(program->stages, sizeof program->stages), step->indices,
             hash(&state, sizeof state), hash((const char *)step + numbers, sizeof *step - numbers),
             PT_SURFACE_OF(snapshot, pt_first_view(snapshot, step)->surface)->format,
             (PtId)PT_SURFACE_OF(snapshot, pt_first_view(snapshot, step)->surface)->samples,
             (PtId)pt_record_list(snapshot, step->targets).count);
    for (PtUniformCursor uniform = {snapshot, .list = step->uniforms}; pt_next_uniform(&uniform);) {
        sum += HASH(hash(uniform.name, strlen(uniform.name)),
                    hash(uniform.values, (size_t)uniform.count * sizeof(PtValue32)));
    }
    PtIds arrays = pt_record_list(snapshot, step->arrays),
          units = pt_record_list(snapshot, step->units);
    for (int i = 0; i < arrays.count; i++) {
        sum += arrays.ids[i];
    }
    for (int i = 0; i < units.count; i++) {
        const PtUnitRecord *unit = PT_UNIT_OF(snapshot, units.ids[i]);
        const PtSurfaceRecord *surface = PT_SURFACE_OF(snapshot, unit->surface);
        sum += HASH(compared->texels[i], hash(&unit->sampling, sizeof unit->sampling),
                    surface->format, (PtId)surface->width, (PtId)surface->height);
    }
    return sum;
}

static bool list_steps(PtPool *pool, PtSnapshot *snapshot, Side *side) {
    uint8_t *histories = PT_NEW(pool, uint8_t, snapshot->record_count);
    *side = (Side){.steps = PT_NEW(pool, PtComparedStep, (size_t)snapshot->step_count)};
    for (int number = 0; histories && side->steps && number < snapshot->step_count; number++) {
        const PtSnapshotStep *step = &snapshot->steps[number];
        if (step->pass >= 0) {
            PtComparedStep *compared = &side->steps[side->count++];
            PtIds units = pt_record_list(snapshot, step->record->units);
            *compared = (PtComparedStep){snapshot, .step = step};
            for (int i = 0; i < units.count; i++) {
                compared->texels[i] =
                    hash_texels(snapshot, PT_UNIT_OF(snapshot, units.ids[i]), histories);
            }
            compared->signature = sign(compared);
        }
        PtIds targets = pt_record_list(snapshot, step->record->targets);
        for (int i = 0; i < targets.count; i++) {
            const PtViewRecord *view = PT_VIEW_OF(snapshot, targets.ids[i]);
            uint8_t *history =
                &histories[pt_record_entry(snapshot, view->surface) - snapshot->index];
            *history = step->pass >= 0                        ? *history | IS_DRAWN_TO
                       : step->record->kind == PT_MIPMAP_STEP ? *history | HAS_DRIVERS_MIPMAPS
                       : view->before                         ? *history
                                                              : 0;
        }
    }
    return !pt_error(pool);
}

static int by_signature(const void *left, const void *right) {
    const PtComparedStep *a = *(PtComparedStep *const *)left, *b = *(PtComparedStep *const *)right;
    return a->signature != b->signature ? (a->signature > b->signature ? 1 : -1)
                                        : (a > b) - (a < b);
}

static PtComparedStep **sort(PtPool *pool, Side side) {
    PtComparedStep **sorted = PT_NEW(pool, PtComparedStep *, (size_t)side.count);
    for (int i = 0; sorted && i < side.count; i++) {
        sorted[i] = &side.steps[i];
    }
    if (sorted) {
        qsort(sorted, (size_t)side.count, sizeof(PtComparedStep *), by_signature);
    }
    return sorted;
}

// Steps that are alike and in the same place go first, so that of several the right one is left.
static bool strike_out_alike(PtPool *pool, Side old, Side new) {
    for (int i = 0; i < old.count && i < new.count; i++) {
        old.steps[i].is_paired = new.steps[i].is_paired =
            old.steps[i].signature == new.steps[i].signature;
    }
    PtComparedStep **a = sort(pool, old), **b = sort(pool, new);
    for (int i = 0, k = 0; a && b && i < old.count && k < new.count;) {
        if (a[i]->is_paired || (!b[k]->is_paired && a[i]->signature < b[k]->signature)) {
            i++;
        } else if (b[k]->is_paired || a[i]->signature != b[k]->signature) {
            k++;
        } else {
            a[i++]->is_paired = b[k++]->is_paired = true;
        }
    }
    return a && b;
}

static Side unpaired(PtPool *pool, Side all) {
    Side left = {.steps = PT_NEW(pool, PtComparedStep, (size_t)all.count)};
    for (int i = 0; left.steps && i < all.count; i++) {
        if (!all.steps[i].is_paired) {
            left.steps[left.count++] = all.steps[i];
        }
    }
    return left;
}

static void blame(PtPool *pool, const PtComparedStep *compared, PtDifference *difference) {
    difference->pass = pt_format(pool, "%s", compared->snapshot->passes[compared->step->pass].name);
    difference->call =
        pt_format(pool, "%s", pt_step_title(pool, compared->snapshot, compared->step));
    difference->draw = compared->step->draw;
}

// Of the next few, the one of the same kind with the fewest changes; or -1.
static int find_partner(PtPool *pool, const PtComparedStep *step, const PtComparedStep *others,
                        int count) {
    int best = -1, fewest = PT_MOST_CHANGES + 1;
    for (int i = 0; i < count && i < FURTHEST_PARTNER; i++) {
        PtDifference trial = {0};
        if (others[i].step->record->kind == step->step->record->kind) {
            pt_list_changes(pool, step, &others[i], &trial);
            best = trial.change_count < fewest ? i : best;
            fewest = min(fewest, trial.change_count);
        }
    }
    return best;
}

// A pair may turn out to differ only in what one driver has optimized away.
static void blame_first_left(PtPool *pool, Side old, Side new, PtDifference *difference) {
    for (int i = 0; (i < old.count || i < new.count) && difference->change_count == 0; i++) {
        int extra = new.count - old.count;
        const Side *longer = extra > 0 ? &new : &old, *shorter = extra > 0 ? &old : &new;
        bool is_pair = i < shorter->count && find_partner(pool, &shorter->steps[i],
                                                          longer->steps + i, abs(extra) + 1) == 0;
        if (is_pair) {
            pt_list_changes(pool, &old.steps[i], &new.steps[i], difference);
        } else {
            pt_add_change(pool, difference, "only %s has it", longer->steps[i].snapshot->name);
        }
        if (difference->change_count > 0) {
            blame(pool, is_pair ? &new.steps[i] : &longer->steps[i], difference);
        }
    }
}

static void blame_order(PtPool *pool, Side old, Side new, PtDifference *difference) {
    for (int i = 0; i < old.count && i < new.count; i++) {
        for (int k = i + 1; old.steps[i].signature != new.steps[i].signature &&k < old.count; k++) {
            if (old.steps[k].signature == new.steps[i].signature) {
                blame(pool, &new.steps[i], difference);
                pt_add_change(pool, difference, "it comes earlier: it was %s of '%s'",
                              pt_step_title(pool, old.steps[k].snapshot, old.steps[k].step),
                              old.steps[k].snapshot->passes[old.steps[k].step->pass].name);
                return;
            }
        }
    }
}

bool pt_find_difference(PtPool *pool, PtSnapshot *old, PtSnapshot *new, PtDifference *difference) {
    Side a, b;
    *difference = (PtDifference){.draw = -1};
    if (!list_steps(pool, old, &a) || !list_steps(pool, new, &b) || !strike_out_alike(pool, a, b)) {
        return false;
    }
    blame_first_left(pool, unpaired(pool, a), unpaired(pool, b), difference);
    if (difference->change_count == 0) {
        blame_order(pool, a, b, difference);
    }
    if (difference->change_count == 0) {
        pt_add_change(pool, difference,
                      "the draws are alike, so the change is in which render target is drawn to or "
                      "read, or in what was uploaded into one");
    }
    return !pt_error(pool);
}
