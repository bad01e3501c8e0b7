// Sums the checks of a snapshot's steps up by pass. A pixel of a pass has the worst class that any
// of its steps gave it.
#include "common/snapshot/check.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "common/verify/listing.h"
#include "common/verify/text.h"

#include <string.h>

enum { PICTURE_BUDGET_BYTES = 400 << 20, MOST_LINES_SHOWN = 12, MOST_FILES = 60, MOST_NOTES = 60 };

typedef struct {
    PtPool *pool;
    PtPlayer *player;
    const PtSnapshotOptions *options;
    PtVerdict *verdict;
    size_t empty_capacity, picture_bytes;
} Verifying;

// One pass, so far.
typedef struct {
    const PtSnapshotPass *pass;
    PtPassVerdict *verdict;
    uint8_t *classes;
    size_t finding_capacity;
    bool is_painting, is_of_picture;
    PtTargetPair pictures[PT_MAX_ATTACHMENTS]; // in the places of the pass's views
    PtId contents[PT_MAX_ATTACHMENTS];         // of the driver's, that they show
} Sum;

// ---- From a step's region to its pass

// Rows count from the bottom, through all the slices.
static int row_in_pass(const Sum *sum, PtRect region, int row) {
    return row / region.height * sum->pass->height + region.y + row % region.height;
}

static void move_to_pass(const Sum *sum, const PtStepCheck *checked, int *x, int *y) {
    if (*x >= 0) {
        *x += checked->region.x;
        *y = sum->verdict->height - 1 -
             row_in_pass(sum, checked->region, checked->check.verdict->height - 1 - *y);
    }
}

static void add_classes(Sum *sum, const PtStepCheck *checked) {
    const PtPassVerdict *part = checked->check.verdict;
    for (int row = 0; part->target_count > 0 && row < part->height; row++) {
        const uint8_t *from = part->classes + (size_t)row * part->width;
        uint8_t *to = sum->classes +
                      (size_t)row_in_pass(sum, checked->region, row) * sum->pass->width +
                      checked->region.x;
        for (int x = 0; x < part->width; x++) {
            to[x] = from[x] > to[x] ? from[x] : to[x];
        }
    }
}

// The CPU's picture has, at each pixel, what it made of the last step that changed that pixel.
static void paste(const Sum *sum, PtRect region, const PtTargetPair *part,
                  const PtTargetPair *whole) {
    size_t size = (size_t)whole->cpu->channels * sizeof(float);
    for (int row = 0; row < part->cpu->height; row++) {
        for (int x = 0, y = row_in_pass(sum, region, row); x < region.width; x++) {
            const float *ours = pt_image_at(part->cpu, x, row),
                        *theirs = pt_image_at(part->tested, x, row);
            float *before = pt_image_at(whole->tested, region.x + x, y);
            if (memcmp(ours, before, size) != 0 || memcmp(theirs, before, size) != 0) {
                memcpy(pt_image_at(whole->cpu, region.x + x, y), ours, size);
                memcpy(before, theirs, size);
            }
        }
    }
}

static bool paint(Verifying *v, Sum *sum, const PtStepCheck *checked) {
    PtSnapshot *snapshot = v->player->snapshot;
    PtRect all = {0, 0, sum->pass->width, sum->pass->height};
    for (int i = 0; i < checked->check.verdict->target_count; i++) {
        const PtViewRecord *view = checked->views[i];
        const PtTargetPair *part = &checked->check.verdict->targets[i];
        int place = view->output < 0 ? PT_MAX_COLOR_TARGETS : view->output;
        PtTargetPair *whole = &sum->pictures[place];
        if (view->surface != sum->pass->views[place]->surface) {
            continue; // a stencil buffer beside a depth buffer, in a step that was not run
        }
        if (!whole->cpu || sum->contents[place] != view->before) {
            pt_free(whole->cpu);
            pt_free(whole->tested);
            *whole = (PtTargetPair){
                pt_format(v->pool, "%s", part->name), part->format,
                pt_read_contents(v->pool, snapshot, view, view->before, all, sum->pass->slices),
                pt_read_contents(v->pool, snapshot, view, view->before, all, sum->pass->slices)};
        }
        if (pt_error(v->pool)) {
            return false;
        }
        paste(sum, checked->region, part, whole);
        sum->contents[place] = view->after;
    }
    return true;
}

// ---- Evidence

static const char *last_lines(PtPool *pool, const PtCheck *check) {
    PtQuestion question = {check->verdict->worst_pixel.x, .y = check->verdict->worst_pixel.y};
    const PtHistory *history = pt_trace_check(check->pool, check, question);
    PtSteps steps = {0};
    for (int i = 0; history && i < history->fragment_count; i++) {
        steps = history->fragments[i].outcome == PT_PASSED || !steps.items
                    ? history->fragments[i].steps
                    : steps;
    }
    if (steps.count > MOST_LINES_SHOWN) {
        steps.items += steps.count - MOST_LINES_SHOWN;
        steps.count = MOST_LINES_SHOWN;
    }
    PtText text = {.pool = pool};
    pt_add_steps(&text, "The CPU's last lines there, in", &steps, question);
    return text.chars;
}

// The first step with an unexplained pixel is the one to blame.
static void consider_worst(Verifying *v, Sum *sum, const PtStepCheck *checked, const char *call) {
    PtWorst worst = checked->check.verdict->worst_pixel, *known = &sum->verdict->worst_pixel;
    if (known->kind == PT_UNEXPLAINED || worst.kind == PT_IDENTICAL || worst.kind < known->kind ||
        (worst.kind == known->kind && worst.excess <= known->excess)) {
        return;
    }
    move_to_pass(sum, checked, &worst.x, &worst.y);
    worst.name = pt_format(v->pool, "%s", worst.name);
    worst.call = pt_format(v->pool, "%s", call);
    worst.draw = checked->step->draw;
    if (worst.kind == PT_UNEXPLAINED && checked->check.pass->draw_count > 0) {
        worst.shader = pt_format(v->pool, "%s", checked->check.pass->draws->program.source.name);
        worst.lines = last_lines(v->pool, &checked->check);
    }
    *known = worst;
}

static void add_files(Verifying *v, PtPassVerdict *verdict, const PtProgramSource *source) {
    for (const PtGlslFile *file = source->files; file->path && verdict->file_count < MOST_FILES;
         file++) {
        int i = 0;
        while (i < verdict->file_count && strcmp(verdict->files[i], file->path) != 0) {
            i++;
        }
        if (i == verdict->file_count) {
            verdict->files[verdict->file_count++] = pt_format(v->pool, "%s", file->path);
        }
    }
}

// For the first bad draw of the first bad pass, or else the last draw of the picture.
static bool watch_lines(Verifying *v, Sum *sum, const PtStepCheck *checked) {
    bool is_last =
        sum->is_of_picture && checked->step == &v->player->snapshot->steps[sum->pass->end - 1];
    if (!v->options->watches_lines || sum->verdict->listing || pt_was_not_run(&checked->check) ||
        !(is_last || (!checked->check.verdict->ok && !v->verdict->first_bad))) {
        return true;
    }
    PtRenderPass whole = *checked->check.pass;
    whole.region = (PtRect){0, 0, whole.width, whole.height};
    return (sum->verdict->listing = pt_watch_all_lines(v->pool, v->player->cpu, &whole)) != NULL;
}

// ---- Remarks

static void add_note(Verifying *v, const char *note) {
    if (note && v->verdict->note_count < MOST_NOTES) {
        v->verdict->notes[v->verdict->note_count++] = note;
    }
}

static bool add_empty_draw(Verifying *v, PtEmptyDraw empty) {
    PtVerdict *verdict = v->verdict;
    if (!empty.cause) {
        add_note(v, pt_format(v->pool, "draw %d of '%s' changed nothing: %s", empty.draw,
                              empty.pass, empty.message));
        return true;
    }
    verdict->empty_draws = pt_grow(v->pool, verdict->empty_draws, &v->empty_capacity,
                                   (size_t)verdict->empty_draw_count + 1, sizeof empty);
    if (verdict->empty_draws) {
        verdict->empty_draws[verdict->empty_draw_count++] = empty;
    }
    return verdict->empty_draws != NULL;
}

// ---- Steps and passes

static bool add_draw(Verifying *v, Sum *sum, const PtStepCheck *checked) {
    const PtCheck *check = &checked->check;
    add_files(v, sum->verdict, &check->pass->draws->program.source);
    v->verdict->checked_draw_count += !pt_was_not_run(check);
    PtEmptyDraw empty;
    bool is_empty = !pt_was_not_run(check) && check->verdict->worst_pixel.kind != PT_UNEXPLAINED &&
                    pt_changed_nothing(v->player->snapshot, checked->step->record);
    return watch_lines(v, sum, checked) &&
           (!is_empty ||
            (pt_find_why_empty(v->player, v->pool, checked, &empty) && add_empty_draw(v, empty)));
}

static bool add_checked(Verifying *v, Sum *sum, const PtStepCheck *checked) {
    PtPassVerdict *part = checked->check.verdict, *whole = sum->verdict;
    const char *call = pt_step_title(checked->check.pool, v->player->snapshot, checked->step);
    for (int i = 0; i < part->finding_count; i++) {
        part->findings[i].call = call;
        move_to_pass(sum, checked, &part->findings[i].x, &part->findings[i].y);
    }
    add_classes(sum, checked);
    consider_worst(v, sum, checked, call);
    whole->ok &= part->ok;
    whole->pixels.max_error = max(whole->pixels.max_error, part->pixels.max_error);
    if (sum->is_painting && !paint(v, sum, checked)) {
        return false;
    }
    // The pictures stay as the draw that is blamed left them, or later ones might hide its fault.
    if (sum->is_painting && part->worst_pixel.kind == PT_UNEXPLAINED) {
        sum->is_painting = false;
        whole->classes =
            pt_copy(v->pool, sum->classes, (size_t)whole->width * (size_t)whole->height);
    }
    return pt_add_findings(v->pool, whole, &sum->finding_capacity, part) &&
           (!checked->check.pass || checked->check.pass->draw_count == 0 ||
            add_draw(v, sum, checked));
}

static bool add_step(Verifying *v, Sum *sum, const PtSnapshotStep *step) {
    if (step->record->kind == PT_DRAW_STEP && !step->record->targets) {
        return add_empty_draw(v, (PtEmptyDraw){sum->pass->name, step->draw, "masked",
                                               "it has no buffer to write to: see glDrawBuffers"});
    }
    PtStepCheck checked = {{pt_pool_create(v->pool), .allowances = v->options->allowances,
                            .allowance_count = v->options->allowance_count},
                           .step = step};
    bool ok =
        checked.check.pool && pt_check_step(v->player, &checked) && add_checked(v, sum, &checked);
    pt_pool_destroy(checked.check.pool);
    return ok;
}

static void finish_pass(Verifying *v, Sum *sum) {
    PtPassVerdict *verdict = sum->verdict;
    verdict->pixels.total = (int64_t)verdict->width * verdict->height;
    for (int64_t i = 0; i < verdict->pixels.total; i++) {
        verdict->pixels.of_class[sum->classes[i]]++;
    }
    for (int i = 0; i < PT_MAX_ATTACHMENTS; i++) {
        if (sum->pictures[i].cpu) {
            verdict->targets[verdict->target_count++] = sum->pictures[i];
            v->picture_bytes +=
                (size_t)verdict->pixels.total * sum->pictures[i].cpu->channels * 2 * sizeof(float);
        }
    }
    if (verdict->target_count > 0 && !verdict->classes) {
        verdict->classes = sum->classes;
    } else {
        pt_free(sum->classes);
    }
}

static PtPassVerdict *check_pass(Verifying *v, const PtSnapshotPass *pass, bool paints,
                                 bool is_of_picture) {
    int height = pass->height * pass->slices;
    PtPassVerdict start = {pass->name,
                           true,
                           1,
                           .files = PT_NEW(v->pool, const char *, MOST_FILES),
                           .frame = pass->frame,
                           .width = pass->width,
                           .height = height};
    Sum sum = {pass, pt_copy(v->pool, &start, sizeof start),
               PT_NEW(v->pool, uint8_t, (size_t)pass->width * (size_t)height),
               .is_painting = paints, .is_of_picture = is_of_picture};
    for (int i = pass->first; !pt_error(v->pool) && i < pass->end; i++) {
        const PtSnapshotStep *step = &v->player->snapshot->steps[i];
        if (step->pass >= 0 && (step->record->is_read || !step->record->targets) &&
            !add_step(v, &sum, step)) {
            return NULL;
        }
        pt_player_finish_step(v->player, i);
    }
    if (pt_error(v->pool)) {
        return NULL;
    }
    finish_pass(v, &sum);
    return sum.verdict;
}

// A first bad pass that had no room for pictures is checked again, for them.
static bool add_pass(Verifying *v, const PtSnapshotPass *pass, bool is_of_picture) {
    PtVerdict *all = v->verdict, before = *all;
    bool paints =
        v->options->keeps_pictures && (is_of_picture || v->picture_bytes < PICTURE_BUDGET_BYTES);
    PtPassVerdict *verdict = check_pass(v, pass, paints, is_of_picture);
    if (verdict && !verdict->ok && !all->first_bad && v->options->keeps_pictures && !paints) {
        before.empty_draws = all->empty_draws;
        *all = before;
        verdict = check_pass(v, pass, true, false);
    }
    if (verdict) {
        all->passes[all->pass_count++] = verdict;
        all->first_bad = all->first_bad || verdict->ok ? all->first_bad : verdict;
        all->picture = is_of_picture ? verdict : all->picture;
    }
    return verdict != NULL;
}

// Of the frames before the one that was asked for, the driver's results were not read.
static bool is_checked(const PtSnapshot *snapshot, const PtSnapshotPass *pass) {
    const PtStepRecord *last = snapshot->steps[pass->end - 1].record;
    return last->is_read || !last->targets;
}

const PtVerdict *pt_verify_snapshot(PtPool *pool, PtSnapshot *snapshot,
                                    const PtSnapshotOptions *options) {
    PtVerdict start = {.renderer = "no driver",
                       .passes = PT_NEW(pool, PtPassVerdict *, (size_t)snapshot->pass_count),
                       .notes = PT_NEW(pool, const char *, MOST_NOTES)};
    Verifying v = {pool, pt_player_create(pool, snapshot, &options->cpu), options,
                   .verdict = pt_copy(pool, &start, sizeof start)};
    for (int i = 0; !pt_error(pool) && i < snapshot->step_count; i++) {
        const PtStepRecord *step = snapshot->steps[i].record;
        if (step->kind == PT_NOTE_STEP) {
            add_note(&v, pt_record_label(snapshot, step->message));
        } else if (step->driver) {
            v.verdict->renderer =
                pt_record_label(snapshot, PT_DRIVER_OF(snapshot, step->driver)->name);
        }
    }
    int picture = 0;
    pt_snapshot_picture(snapshot, &picture);
    bool ok = !pt_error(pool);
    for (int i = 0; ok && i < snapshot->pass_count; i++) {
        ok = !is_checked(snapshot, &snapshot->passes[i]) ||
             add_pass(&v, &snapshot->passes[i], i == picture);
    }
    pt_free(v.player);
    if (ok) {
        v.verdict->ok = v.verdict->checked_draw_count > 0 && !v.verdict->first_bad;
    }
    return ok ? v.verdict : NULL;
}
