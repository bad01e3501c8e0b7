// Where a snapshot comes from, and `pixeltwin snapshot`.
#include "lessons/app/snapshot/snapshots.h"

#include "common/base/file.h"
#include "common/image/decode.h"

bool is_about_snapshot(const Options *options) {
    return options->command || (options->word_count == 1 && pt_is_snapshot_path(options->words[0]));
}

bool snapshot_check_options(PtPool *pool, const Options *options) {
    const char *useless = options->has_size            ? "--size"
                          : options->setting_count > 0 ? "--set"
                          : options->has_seed          ? "--seed"
                          : options->has_orbit         ? "--orbit"
                          : options->mesh              ? "--mesh"
                          : options->up                ? "--up"
                          : options->brush             ? "--brush"
                          : options->video             ? "--video"
                          : options->replay_path       ? "--replay"
                          : options->record            ? "--record"
                          : options->gl.shader_dir     ? "--shader-dir"
                          : options->gl.device         ? "--device"
                          : options->export_mesh       ? "--export-mesh"
                          : options->from >= 0         ? "--from"
                          : options->supersample > 1   ? "--supersample"
                                                       : NULL;
    if (!useless && options->frame >= 0 && !options->command) {
        return pt_fail(pool,
                       "a snapshot holds one frame, which `pixeltwin snapshot --frame N` chooses");
    }
    return !useless ||
           pt_fail(pool, "a snapshot is as its program drew it, so there is no use for %s",
                   useless);
}

// Nothing that the program was given may be written over: `-o game.trace -- glretrace game.trace`.
static bool check_output(PtPool *pool, const Options *options) {
    for (const char *const *word = options->command; *word; word++) {
        if (pt_is_same_file(*word, options->output)) {
            return pt_fail(pool, "cannot write %s: the program needs it", options->output);
        }
    }
    if (!pt_has_extension(options->output, ".ptsnap") && pt_is_named_like_image(options->output)) {
        return pt_fail(
            pool, "cannot write %s: a snapshot is no picture, and its name should end in .ptsnap",
            options->output);
    }
    return pt_file_check_writable(pool, options->output);
}

PtSnapshot *snapshot_get(PtPool *pool, const Options *options, const char *path,
                         const char **trouble) {
    const char *problem = NULL;
    bool saves = !path && options->output;
    PtSnapshot *snapshot = path ? pt_snapshot_load(pool, path)
                           : !saves || check_output(pool, options)
                               ? snapshot_take(pool, options, &problem)
                               : NULL;
    if (problem && trouble) {
        *trouble = problem;
    } else if (problem) {
        pt_fail(pool, "%s", problem);
    }
    bool ok = snapshot && !pt_error(pool) && snapshot_name_shaders(snapshot) &&
              (!saves || problem || pt_snapshot_save(snapshot, options->output));
    return ok ? snapshot : NULL;
}

Status command_snapshot(PtPool *pool, const Options *options) {
    if (!options->command || !options->output) {
        pt_fail(pool, "say what to run, and where its snapshot goes: pixeltwin snapshot -o "
                      "OUT.ptsnap -- PROGRAM");
        return TROUBLE;
    }
    PtSnapshot *snapshot = snapshot_get(pool, options, NULL, NULL);
    int draws = 0, unsupported = 0;
    for (int i = 0; snapshot && i < snapshot->step_count; i++) {
        const PtStepRecord *step = snapshot->steps[i].record;
        draws += snapshot->steps[i].draw >= 0;
        if (step->kind == PT_NOTE_STEP) {
            fprintf(stderr, "Note: %s\n", pt_record_label(snapshot, step->message));
        } else if (step->kind == PT_UNSUPPORTED_STEP && unsupported++ == 0) {
            fprintf(stderr, "Note: the CPU cannot run %s\n",
                    pt_record_label(snapshot, step->message));
        }
    }
    if (snapshot) {
        fprintf(stderr, "%s holds %d draw%s in %d pass%s.\n", options->output, draws,
                draws == 1 ? "" : "s", snapshot->pass_count, snapshot->pass_count == 1 ? "" : "es");
    }
    return snapshot ? SUCCESS : TROUBLE;
}
