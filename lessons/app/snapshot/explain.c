// One pixel's history in a snapshot, step by step, and why the draws that missed it did so.
#include "lessons/app/snapshot/snapshots.h"

#include "common/maths/glsl.h"
#include "lessons/app/cli/history_json.h"
#include "lessons/app/cli/verdict_json.h"

enum { MOST_MISSES = 20 };

typedef struct {
    PtPlayer *player;
    const Options *options;
    PtText *text;
    json_t *pass, *misses; // with --json, the entry of the pass being told
    int miss_count, told_count;
} Telling;

// A draw with no fragment there is tried again without the two settings that could have removed it.
static const char *why_removed(PtPool *pool, const PtStepCheck *checked, PtQuestion question,
                               const char **cause) {
    PtCheck check = checked->check;
    PtRenderPass pass = *check.pass;
    PtDrawCall call = *pass.draws;
    check.pass = &pass;
    pass.draws = &call;
    const char *words = NULL;
    if (pt_rect_intersect(call.scissor, pass.region).width <= 0 ||
        pt_rect_intersect(call.scissor, pass.region).height <= 0) {
        *cause = "scissor";
        words = "the pixel is outside the scissor box, and GL_SCISSOR_TEST is on";
    } else if (call.state.cull != PT_CULL_NONE || call.state.extra.culls_all) {
        *cause = "culled";
        words = call.state.cull == PT_CULL_FRONT
                    ? "its triangle there faces the eye, and GL_CULL_FACE is on, for GL_FRONT"
                    : "its triangle there faces away, and GL_CULL_FACE is on";
    }
    call.scissor = pass.region;
    call.state.cull = PT_CULL_NONE;
    call.state.extra.culls_all = false;
    const PtHistory *history = words ? pt_trace_check(pool, &check, question) : NULL;
    return history && history->fragment_count > 0 ? words : NULL;
}

static bool tell_miss(Telling *telling, const PtStepCheck *checked, PtQuestion question) {
    PtPool *pool = checked->check.pool;
    PtEmptyDraw miss = {.draw = checked->step->draw};
    bool is_empty = pt_changed_nothing(telling->player->snapshot, checked->step->record);
    if (is_empty && !pt_find_why_empty(telling->player, pool, checked, &miss)) {
        return false;
    }
    miss.message = is_empty ? miss.message : why_removed(pool, checked, question, &miss.cause);
    if (!miss.message || !miss.cause) {
        return !pt_error(pool);
    }
    if (telling->pass) {
        json_array_append_new(telling->misses,
                              json_pack("{si ss so}", "draw", miss.draw, "cause", miss.cause,
                                        "message", json_text(miss.message)));
    } else if (telling->miss_count++ < MOST_MISSES) {
        pt_text_add(telling->text, "\n  Draw %d %s: %s.\n", miss.draw,
                    is_empty ? "changed nothing" : "would cover it, but", miss.message);
    }
    return true;
}

// The pass's entry has all its steps' fragments, the values after the last, and the worst class.
static bool add_to_entry(Telling *telling, const PtCheck *check, PtQuestion question,
                         PtClass *worst) {
    json_t *step = history_json(check->pool, check, question);
    json_array_extend(json_object_get(telling->pass, "fragments"),
                      json_object_get(step, "fragments"));
    if (check->pass->color_count > 0 ||
        json_array_size(json_object_get(telling->pass, "targets")) == 0) {
        json_object_set(telling->pass, "targets", json_object_get(step, "targets"));
    }
    PtClass kind = check->verdict->classes[(size_t)(check->verdict->height - 1 - question.y)];
    if (kind >= *worst) {
        *worst = kind;
        json_object_set(telling->pass, "class", json_object_get(step, "class"));
        json_object_set(telling->pass, "finding", json_object_get(step, "finding"));
    }
    bool ok = step != NULL;
    json_decref(step);
    return ok;
}

static void tell_findings(Telling *telling, const PtCheck *check) {
    for (int i = 0; !telling->pass && i < check->verdict->finding_count; i++) {
        PtFinding finding = check->verdict->findings[i];
        finding.x = telling->options->pixel[0];
        finding.y = telling->options->pixel[1];
        pt_add_finding(telling->text, &finding);
    }
}

static bool tell_step(Telling *telling, const PtStepCheck *checked, int slice, PtClass *worst) {
    const PtCheck *check = &checked->check;
    const Options *options = telling->options;
    PtQuestion question = {0, check->verdict->height - 1 - slice, true, options->line,
                           options->line_file};
    const char *title = pt_step_title(check->pool, telling->player->snapshot, checked->step);
    PtClass kind = slice < check->verdict->height ? check->verdict->classes[slice] : PT_IDENTICAL;
    if (!check->pass || pt_was_not_run(check)) {
        *worst = max((int)*worst, (int)kind);
        if (telling->pass && kind == PT_UNCHECKED) {
            json_object_set_new(telling->pass, "class", json_string(pt_class_name(*worst)));
            json_object_set_new(telling->pass, "finding", finding_json(check->verdict->findings));
        } else if (kind == PT_UNCHECKED) {
            pt_text_add(telling->text, "\n  The CPU cannot follow %s, which may have changed it.\n",
                        title);
            tell_findings(telling, check);
            telling->told_count++;
        }
        return true;
    }
    const PtHistory *history = pt_trace_check(check->pool, check, question);
    const PtTransfer *transfer = check->pass->transfer;
    PtRect touched = transfer ? pt_rect_intersect(transfer->scissor, checked->region) : (PtRect){0};
    if (!history || (history->fragment_count == 0 && kind == PT_IDENTICAL &&
                     touched.width * touched.height <= 0)) {
        return history && (transfer || tell_miss(telling, checked, question));
    }
    telling->told_count++;
    if (telling->pass) {
        return add_to_entry(telling, check, question, worst);
    }
    if (history->fragment_count == 0) {
        pt_text_add(telling->text,
                    transfer ? "\n  After %s:\n" : "\n  On the CPU, nothing of %s covers it.\n",
                    title);
    }
    pt_add_fragments(telling->text, check->pass, history, question);
    pt_add_result(telling->text, check->verdict, question);
    tell_findings(telling, check);
    return true;
}

static bool tell_pass(Telling *telling, const PtSnapshotPass *pass, json_t *passes) {
    PtPlayer *player = telling->player;
    int x = telling->options->pixel[0], y = telling->options->pixel[1],
        height = pass->height * pass->slices;
    if (x >= pass->width || y >= height) {
        return pt_fail(player->pool, "pixel %d,%d is outside pass '%s', which is %dx%d", x, y,
                       pass->name, pass->width, height);
    }
    int row = (height - 1 - y) % pass->height, slice = (height - 1 - y) / pass->height;
    if (passes) {
        telling->misses = json_array();
        telling->pass = json_pack(
            "{ss si s[] s[] ss sn so}", "name", pass->name, "frame", pass->frame, "fragments",
            "targets", "class", pt_class_name(PT_IDENTICAL), "finding", "missed", telling->misses);
        if (json_array_append_new(passes, telling->pass) != 0) {
            return pt_fail(player->pool, "out of memory");
        }
    }
    pt_text_add(telling->text, "%sPass '%s', frame %d, pixel %d,%d: gl_FragCoord is (%d.5, %d.5)\n",
                telling->text->length > 0 ? "\n" : "", pass->name, pass->frame, x, y, x, row);
    PtClass worst = PT_IDENTICAL;
    bool ok = true;
    telling->told_count = 0;
    for (int i = pass->first; ok && i < pass->end; i++) {
        const PtSnapshotStep *step = &player->snapshot->steps[i];
        if (step->pass >= 0 && step->record->targets) {
            PtStepCheck checked = {
                .check.pool = pt_pool_create(player->pool), .step = step, .region = {x, row, 1, 1}};
            ok = checked.check.pool && pt_check_step(player, &checked) &&
                 tell_step(telling, &checked, slice, &worst);
            pt_pool_destroy(checked.check.pool);
        }
        pt_player_finish_step(player, i);
    }
    pt_text_add(telling->text, "%s", telling->told_count == 0 ? "\n  Nothing covers it.\n" : "");
    return ok;
}

static bool draws_to(const PtSnapshotPass *pass, const PtViewRecord *picture) {
    bool found = false;
    for (int i = 0; i < PT_MAX_COLOR_TARGETS; i++) {
        const PtViewRecord *view = pass->views[i];
        found |= view && view->surface == picture->surface && view->level == picture->level &&
                 view->layer == picture->layer;
    }
    return found;
}

bool snapshot_explain(PtSnapshot *snapshot, const Options *options, PtText *text, json_t *passes) {
    for (int i = 0; i < snapshot->step_count; i++) {
        const PtStepRecord *step = snapshot->steps[i].record;
        if (step->kind == PT_NOTE_STEP) {
            pt_text_add(text, "Note: %s\n", pt_record_label(snapshot, step->message));
        }
    }
    int last = 0;
    const PtViewRecord *picture = pt_snapshot_picture(snapshot, &last);
    const PtSnapshotPass *named =
        options->pass ? pt_snapshot_find_pass(snapshot, options->pass) : NULL;
    if (!options->pass && !picture) {
        return pt_fail(text->pool, "%s has no picture: nothing in it draws to a colour target",
                       snapshot->name);
    }
    if (named && !snapshot->steps[named->first].record->is_read) {
        return pt_fail(text->pool,
                       "of pass '%s' the snapshot has the calls, but not the driver's results",
                       named->name);
    }
    Telling telling = {pt_error(text->pool) ? NULL
                                            : pt_player_create(text->pool, snapshot, &options->cpu),
                       options, .text = text};
    bool ok = telling.player != NULL;
    if (named) {
        ok = ok && tell_pass(&telling, named, passes);
    }
    for (int i = 0; ok && !named && picture && i <= last; i++) {
        const PtSnapshotPass *pass = &snapshot->passes[i];
        if (pass->frame == snapshot->passes[last].frame && draws_to(pass, picture)) {
            ok = tell_pass(&telling, pass, passes);
        }
    }
    pt_free(telling.player);
    return ok && !text->failed;
}
