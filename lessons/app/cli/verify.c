// pixeltwin verify
#include "common/base/file.h"
#include "common/verify/junit.h"
#include "common/verify/pictures.h"
#include "common/verify/report.h"
#include "common/verify/text.h"
#include "lessons/app/cli/verdict_json.h"
#include "lessons/app/commands.h"
#include "lessons/app/player.h"
#include "lessons/app/shader_dir.h"
#include "lessons/app/sketch/sketch.h"
#include <pixeltwin/pixeltwin.h>

typedef struct {
    PtPool *pool;
    const Options *options;
    PtBackend *gl;
    json_t *lessons;
    PtReport *report;
    PtJunit *junit;
    int lesson_count, failures;
    int64_t unchecked;
    const char *unsupported; // the first thing that the CPU could not run, or NULL
    bool has_used_changes;   // from --shader-dir
} Batch;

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

static const char *explain_command(PtPool *pool, const Options *options, const PtLesson *lesson,
                                   const char *place) {
    PtText text = {.pool = pool};
    add_shell_word(&text, options->program);
    pt_text_add(&text, " explain ");
    add_shell_word(&text, lesson->name);
    pt_text_add(&text, " %s%s", place, options->scene.chars ? options->scene.chars : "");
    return text.chars;
}

// The command that shows the history of the worst pixel, or of a finding's. NULL if only vertices
// are at fault.
static const char *next_command(PtPool *pool, const Options *options, const PtLesson *lesson,
                                const PtPassVerdict *bad) {
    int x = bad && bad->worst_pixel.kind == PT_UNEXPLAINED ? bad->worst_pixel.x : -1;
    int y = bad ? bad->worst_pixel.y : 0;
    for (int i = 0; bad && x < 0 && i < bad->finding_count; i++) {
        x = bad->findings[i].allowed ? -1 : bad->findings[i].x;
        y = bad->findings[i].y;
    }
    if (x < 0) {
        return NULL;
    }
    PtText place = {.pool = pool};
    pt_text_add(&place, "--pass ");
    add_shell_word(&place, bad->name);
    pt_text_add(&place, " --frame %d --pixel %d,%d", bad->frame, x, y);
    return place.chars ? explain_command(pool, options, lesson, place.chars) : NULL;
}

static void count_unchecked(Batch *batch, const PtVerdict *verdict) {
    for (int i = 0; i < verdict->pass_count; i++) {
        const PtPassVerdict *pass = verdict->passes[i];
        batch->unchecked += pass->pixels.of_class[PT_UNCHECKED];
        for (const PtFinding *found = pass->findings; found < pass->findings + pass->finding_count;
             found++) {
            if (found->kind == PT_FINDING_UNSUPPORTED && !batch->unsupported) {
                batch->unsupported = pt_format(batch->pool, "%s:%d: unsupported: %s", found->file,
                                               found->line, found->message);
            }
        }
    }
}

static const char *summarize(PtPool *pool, const PtLesson *lesson, const PtVerdict *verdict,
                             const char *command) {
    PtText text = {.pool = pool};
    pt_text_add(&text, "%s: %s (drift %.3f%%)\n", lesson->name, verdict->ok ? "match" : "MISMATCH",
                100 * verdict->drift);
    pt_add_table(&text, verdict);
    pt_add_allowed(&text, verdict);
    if (verdict->first_bad) {
        pt_add_failure(&text, verdict->first_bad);
    }
    if (command) {
        pt_text_add(&text, "    Next: %s\n", command);
    }
    return text.chars;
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

static bool add_lesson(PtPool *pool, Batch *batch, Player *player) {
    const Options *options = batch->options;
    const PtLesson *lesson = player->run->lesson;
    const PtVerdict *verdict = verify_lesson(pool, batch, player);
    const char *command = verdict ? next_command(pool, options, lesson, verdict->first_bad) : NULL;
    const char *summary = verdict ? summarize(pool, lesson, verdict, command) : NULL;
    if (!summary) {
        return false;
    }
    batch->has_used_changes |= uses_changes(pool, options->gl.shader_dir, lesson, verdict);
    count_unchecked(batch, verdict);
    batch->lesson_count++;
    batch->failures += !verdict->ok;
    json_array_append_new(batch->lessons, verdict_json(lesson->name, verdict, command));
    if (!options->json) {
        printf("%s\n", summary);
        fflush(stdout);
    }
    if (batch->junit && !pt_junit_add(batch->junit, lesson->name, verdict, command)) {
        return false;
    }
    const char *any_place = "--pass {pass} --frame {frame} --pixel {pixel}";
    if (batch->report && !pt_report_add(batch->report, lesson->name, verdict,
                                        explain_command(pool, options, lesson, any_place))) {
        return false;
    }
    if (options->picture) {
        PtImage *picture =
            pt_side_by_side(pool, verdict->ok ? verdict->picture : verdict->first_bad);
        return picture && pt_image_save_png(pool, picture, options->picture);
    }
    return true;
}

static void conclude(PtPool *pool, const Batch *batch) {
    const char *renderer = pt_backend_name(batch->gl);
    if (batch->options->json) {
        print_json(pool, json_pack("{so sb sO}", "renderer", json_text(renderer), "ok",
                                   batch->failures == 0, "lessons", batch->lessons));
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
        if (pt_is_same_output(paths[i], paths[(i + 1) % PT_COUNT(paths)])) {
            return pt_fail(pool, "two of --picture, --junit and --report would write %s", paths[i]);
        }
    }
    return true;
}

// NULL for bad usage.
static const PtLesson **choose_lessons(PtPool *pool, Options *options) {
    if (options->replay_path && !player_take_replay(pool, options)) {
        return NULL;
    }
    if (!options->all && options->word_count == 0) {
        pt_fail(pool, "say what to verify: pixeltwin verify LESSON... or --all");
    } else if (options->picture && options->word_count != 1) {
        pt_fail(pool, "--picture shows one lesson; --report can show more");
    }
    return !pt_error(pool) && check_outputs_differ(pool, options)
               ? player_choose_lessons(pool, options)
               : NULL;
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

static Player *start(PtPool *scratch, const Options *options, const PtLesson *lesson) {
    return scratch && lesson && !pt_error(scratch) ? player_start(scratch, options, lesson, false)
                                                   : NULL;
}

// The first lesson starts before anything is written, as only then are all the inputs known: a mesh
// names its pictures.
static void verify_lessons(PtPool *pool, Batch *batch, const PtLesson **lessons) {
    const Options *options = batch->options;
    if (options->gl.shader_dir) {
        shader_dir_check(pool, options);
    }
    PtPool *scratch = pt_pool_create(pool);
    Player *player = lessons ? start(scratch, options, *lessons) : NULL;
    bool is_bad_usage = !lessons ||
                        (options->picture && !pt_file_check_writable(pool, options->picture)) ||
                        (options->junit && !pt_file_check_writable(pool, options->junit));
    begin_files(pool, batch, is_bad_usage);
    batch->gl = player && !pt_error(pool) ? pt_gl_backend(pool, &options->gl) : NULL;
    while (batch->gl && player && add_lesson(scratch, batch, player)) {
        pt_pool_destroy(scratch);
        scratch = pt_pool_create(pool);
        player = start(scratch, options, *++lessons);
    }
    pt_pool_destroy(scratch);
}

Status command_verify(PtPool *pool, const Options *options) {
    Options own = *options;
    Batch batch = {pool, .options = &own, .lessons = json_array()};
    verify_lessons(pool, &batch, choose_lessons(pool, &own));
    pt_report_finish(batch.report);
    if (batch.junit) {
        pt_junit_finish(batch.junit);
    }
    if (!pt_error(pool)) {
        conclude(pool, &batch);
    }
    if (batch.unsupported) {
        pt_fail(pool, "%s", batch.unsupported);
    }
    json_decref(batch.lessons);
    return pt_error(pool) ? TROUBLE : batch.failures ? MISMATCH : SUCCESS;
}
