// pixeltwin verify
#include "lessons/app/cli/verify.h"

#include "common/base/file.h"
#include "common/base/inputs.h"
#include "common/verify/pictures.h"
#include "common/verify/report.h"
#include "lessons/app/cli/verdict_json.h"
#include "lessons/app/commands.h"
#include "lessons/app/shader_dir.h"
#include "lessons/app/sketch/sketch.h"
#include "lessons/app/snapshot/snapshots.h"
#include <pixeltwin/pixeltwin.h>

static const PtVerdict *verify_lesson(PtPool *pool, const Batch *batch, Player *player) {
    const Options *options = batch->options;
    // A sketch keeps nothing from frame to frame, so it cannot drift.
    PtBackend *free_running =
        as_sketch(player->run->lesson) ? NULL : pt_cpu_backend(pool, &options->cpu);
    PtVerifier *verifier =
        pt_verifier_create(pool, batch->gl, pt_cpu_backend(pool, &options->cpu), free_running);
    if (verifier && batch->report) {
        pt_verifier_watch_lines(verifier);
    }
    return verifier && allowed_apply(&options->allowed, verifier) &&
                   player_check_to_end(player, verifier, !options->keeps_going)
               ? pt_verifier_verdict(verifier)
               : NULL;
}

static const PtVerdict *verify_snapshot(PtPool *pool, const Batch *batch, PtSnapshot *snapshot) {
    const Options *options = batch->options;
    PtAllowance *allowances = PT_NEW(pool, PtAllowance, options->allowed.count);
    for (size_t i = 0; allowances && i < options->allowed.count; i++) {
        pt_read_allowance(pool, options->allowed.patterns[i], &allowances[i]);
    }
    PtSnapshotOptions chosen = {options->cpu, allowances, (int)options->allowed.count,
                                batch->report || options->picture, batch->report != NULL};
    return pt_error(pool) ? NULL : pt_verify_snapshot(pool, snapshot, &chosen);
}

static void count_unchecked(Batch *batch, const PtVerdict *verdict) {
    for (int i = 0; i < verdict->pass_count; i++) {
        const PtPassVerdict *pass = verdict->passes[i];
        batch->unchecked += pass->pixels.of_class[PT_UNCHECKED];
        for (const PtFinding *found = pass->findings; found < pass->findings + pass->finding_count;
             found++) {
            if (found->kind == PT_FINDING_UNSUPPORTED && !batch->unsupported) {
                batch->unsupported = found->line
                                         ? pt_format(batch->pool, "%s:%d: unsupported: %s",
                                                     found->file, found->line, found->message)
                                         : pt_format(batch->pool, "%s: unsupported: %s",
                                                     found->file, found->message);
            }
        }
    }
}

static bool uses_changes(PtPool *pool, const char *shader_dir, const PtLesson *lesson,
                         const PtVerdict *verdict) {
    for (int i = 0; shader_dir && i < verdict->pass_count; i++) {
        for (int k = 0; k < verdict->passes[i]->file_count; k++) {
            if (shader_dir_changes(pool, shader_dir, lesson, verdict->passes[i]->files[k])) {
                return true;
            }
        }
    }
    return false;
}

static bool write_files(PtPool *pool, const Batch *batch, const Source *source,
                        const PtVerdict *verdict, const char *command) {
    const char *name = source->lesson ? source->lesson->name : source->snapshot->name;
    bool has_pictures = false;
    for (int i = 0; i < verdict->pass_count; i++) {
        has_pictures |= verdict->passes[i]->target_count > 0;
    }
    if ((batch->junit && !pt_junit_add(batch->junit, name, verdict, command)) ||
        (batch->report && has_pictures &&
         !pt_report_add(
             batch->report, name, verdict,
             verify_explain_command(pool, batch, source, "{pass}", "{frame}", "{pixel}")))) {
        return false;
    }
    const PtPassVerdict *shown = verdict->first_bad && verdict->first_bad->target_count > 0
                                     ? verdict->first_bad
                                     : verdict->picture;
    if (batch->options->picture && (!shown || shown->target_count == 0)) {
        return pt_fail(pool, "%s has no picture: nothing in it draws to a colour target", name);
    }
    PtImage *picture = batch->options->picture ? pt_side_by_side(pool, shown) : NULL;
    return picture ? pt_image_save_png(pool, picture, batch->options->picture) : !pt_error(pool);
}

static bool add_source(PtPool *pool, Batch *batch, const Source *source) {
    const Options *options = batch->options;
    if (source->lesson && !batch->gl && !(batch->gl = pt_gl_backend(batch->pool, &options->gl))) {
        return false;
    }
    const PtVerdict *verdict = source->lesson ? verify_lesson(pool, batch, source->player)
                                              : verify_snapshot(pool, batch, source->snapshot);
    const char *command =
        verdict ? verify_next_command(pool, batch, source, verdict->first_bad) : NULL;
    const char *summary = verdict ? verify_summarize(pool, source, verdict, command) : NULL;
    if (!summary) {
        return false;
    }
    const char *name = source->lesson ? source->lesson->name : source->snapshot->name;
    batch->has_used_changes |=
        source->lesson && uses_changes(pool, options->gl.shader_dir, source->lesson, verdict);
    count_unchecked(batch, verdict);
    if (source->snapshot && verdict->checked_draw_count == 0 && !batch->trouble &&
        !batch->unsupported) {
        batch->trouble = pt_format(batch->pool, "no draw of %s was checked: %s", name,
                                   verdict->note_count > 0 ? verdict->notes[0] : "it made none");
    }
    batch->renderer = pt_format(batch->pool, "%s", verdict->renderer);
    batch->lesson_count++;
    batch->failures += !verdict->ok;
    json_array_append_new(batch->lessons, verdict_json(name, verdict, command));
    if (!options->json) {
        printf("%s\n", summary);
        fflush(stdout);
    }
    return verdict->pass_count == 0 || write_files(pool, batch, source, verdict, command);
}

static void conclude(PtPool *pool, const Batch *batch) {
    const char *renderer = batch->renderer;
    if (batch->options->json) {
        print_json(pool,
                   json_pack("{so sb sO}", "renderer", json_text(renderer), "ok",
                             batch->failures == 0 && !batch->trouble, "lessons", batch->lessons));
    } else if (batch->trouble) {
        printf("The check is not complete, on %s.\n", renderer);
    } else if (batch->failures == 0 && batch->unchecked > 0) {
        printf("%lld pixels are unchecked, as allowed. The rest are accounted for, on %s.\n",
               (long long)batch->unchecked, renderer);
    } else if (batch->failures == 0) {
        printf("Every pixel is accounted for, on %s.\n", renderer);
    } else {
        printf("%d of %d did not match, on %s.\n", batch->failures, batch->lesson_count, renderer);
    }
    fflush(stdout);
    if (batch->options->gl.shader_dir && !batch->has_used_changes) {
        fprintf(stderr, "All the GLSL that ran is as built in: %s changes none of it.\n",
                batch->options->gl.shader_dir);
    }
    if (batch->report) {
        fprintf(stderr, "The report is %s/index.html\n", batch->options->report);
    }
}

static bool check_outputs_differ(PtPool *pool, const Options *options) {
    const char *paths[] = {options->picture, options->junit,
                           options->report ? pt_format(pool, "%s/index.html", options->report)
                                           : NULL};
    for (int i = 0; i < PT_COUNT(paths); i++) {
        if (pt_is_same_output(paths[i], options->output)) {
            return pt_fail(pool, "the snapshot and a report cannot both go to %s", paths[i]);
        }
        if (pt_is_same_output(paths[i], paths[(i + 1) % PT_COUNT(paths)])) {
            return pt_fail(pool, "two of --picture, --junit and --report would write %s", paths[i]);
        }
    }
    return true;
}

static bool check_usage(PtPool *pool, Options *options) {
    bool is_one = options->word_count == 1 || options->command;
    if (options->command && options->all) {
        pt_fail(pool, "give either a program or --all, not both");
    } else if (is_about_snapshot(options)) {
        snapshot_check_options(pool, options);
    } else if (options->replay_path) {
        is_one = player_take_replay(pool, options);
    } else if (!options->all && options->word_count == 0) {
        pt_fail(pool, "say what to verify: pixeltwin verify LESSON... or --all, or -- PROGRAM");
    }
    if (options->picture && !is_one) {
        pt_fail(pool, "--picture shows one lesson; --report can show more");
    } else if (options->output && !options->command) {
        pt_fail(pool, "`verify` has no use for --output, but to keep the snapshot of a program");
    }
    return !pt_error(pool) && check_outputs_differ(pool, options);
}

// The lessons come first. Returns how many sources there are, or 0 for bad usage.
static int choose_sources(PtPool *pool, Options *options, Source **sources) {
    const char **paths = check_usage(pool, options)
                             ? PT_NEW(pool, const char *, (size_t)options->word_count + 1)
                             : NULL;
    Options rest = *options;
    rest.words = paths ? PT_NEW(pool, const char *, (size_t)options->word_count + 1) : NULL;
    rest.word_count = 0;
    int path_count = options->command != NULL, count = 0;
    for (int i = 0; rest.words && i < options->word_count; i++) {
        bool is_snapshot =
            pt_is_snapshot_path(options->words[i]) && pt_note_input(pool, options->words[i]);
        *(is_snapshot ? &paths[path_count++] : &rest.words[rest.word_count++]) = options->words[i];
    }
    const PtLesson **lessons = rest.words && (rest.word_count > 0 || options->all)
                                   ? player_choose_lessons(pool, &rest)
                                   : NULL;
    while (lessons && lessons[count]) {
        count++;
    }
    *sources = pt_error(pool) ? NULL : PT_NEW(pool, Source, (size_t)(count + path_count));
    for (int i = 0; *sources && paths && i < count + path_count; i++) {
        (*sources)[i] =
            i < count ? (Source){.lesson = lessons[i]} : (Source){.path = paths[i - count]};
    }
    return *sources ? count + path_count : 0;
}

// The files are begun before the checks and finished whatever happens, so that trouble takes the
// place of an earlier run's verdict. After bad usage, such a verdict is all that is replaced.
static void begin_files(PtPool *pool, Batch *batch, bool is_bad_usage) {
    const Options *options = batch->options;
    if (options->report && (!is_bad_usage || pt_folder_holds_report(options->report))) {
        batch->report = pt_report_create(pool, options->report);
    }
    is_bad_usage |= options->report && !batch->report;
    if (options->junit && (!is_bad_usage || pt_is_our_junit(options->junit))) {
        batch->junit = pt_junit_create(pool, options->junit);
    }
}

static bool start(PtPool *scratch, Batch *batch, Source *source) {
    if (!scratch || pt_error(scratch)) {
        return false;
    }
    if (source->lesson) {
        return (source->player = player_start(scratch, batch->options, source->lesson, false)) !=
               NULL;
    }
    const char *trouble = NULL;
    source->snapshot = snapshot_get(scratch, batch->options, source->path, &trouble);
    batch->trouble = trouble ? pt_format(batch->pool, "%s", trouble) : batch->trouble;
    return source->snapshot != NULL;
}

// The first lesson starts before anything is written, as only then are all the inputs known: a mesh
// names its pictures.
static void verify_sources(PtPool *pool, Batch *batch, Source *sources, int count) {
    const Options *options = batch->options;
    if (options->gl.shader_dir) {
        shader_dir_check(pool, options);
    }
    PtPool *scratch = pt_pool_create(pool);
    bool has_started = count > 0 && sources->lesson && start(scratch, batch, sources);
    bool is_bad_usage = count == 0 ||
                        (options->picture && !pt_file_check_writable(pool, options->picture)) ||
                        (options->junit && !pt_file_check_writable(pool, options->junit));
    begin_files(pool, batch, is_bad_usage);
    for (int i = 0; i < count && !pt_error(pool); i++) {
        if ((has_started && i == 0) || start(scratch, batch, &sources[i])) {
            add_source(scratch, batch, &sources[i]);
        }
        pt_pool_destroy(scratch);
        scratch = pt_pool_create(pool);
    }
    pt_pool_destroy(scratch);
}

Status command_verify(PtPool *pool, const Options *options) {
    Options own = *options;
    Batch batch = {pool, .options = &own, .lessons = json_array()};
    Source *sources = NULL;
    int count = choose_sources(pool, &own, &sources);
    verify_sources(pool, &batch, sources, count);
    bool has_verdicts = !pt_error(pool);
    if (batch.trouble) {
        pt_fail(pool, "%s", batch.trouble);
    }
    pt_report_finish(batch.report);
    if (batch.junit) {
        pt_junit_finish(batch.junit);
    }
    if (batch.trouble ? has_verdicts : !pt_error(pool)) {
        conclude(pool, &batch);
    }
    if (batch.unsupported) {
        pt_fail(pool, "%s", batch.unsupported);
    }
    json_decref(batch.lessons);
    return pt_error(pool) ? TROUBLE : batch.failures ? MISMATCH : SUCCESS;
}
