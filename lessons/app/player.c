#include "lessons/app/player.h"

#include "common/base/clock.h"
#include "common/base/inputs.h"
#include "common/base/pool.h"
#include "common/verify/verifier.h"
#include "lessons/app/sketch/sketch.h"
#include "lessons/app/steering.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SILENCE_MS = 2000 };

// A sketch's vector has a parameter for each component, and can also be set whole: tint=1,0.5,0.
static bool set_vector(PtPool *pool, const PtLesson *lesson, const PtParam *x, void *params,
                       const char *values) {
    size_t stem = strlen(x->name) - 1;
    int count = 1;
    while (x + count < lesson->params + lesson->param_count &&
           strncmp(x[count].name, x->name, stem) == 0) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(values, ",");
        if ((values[length] == '\0') != (i == count - 1)) {
            return pt_fail(pool, "%.*s takes %d numbers, with commas between", (int)stem - 1,
                           x->name, count);
        }
        const char *value = pt_format(pool, "%.*s", (int)length, values);
        if (!value || !pt_param_parse(pool, x + i, params, value)) {
            return false;
        }
        values += length + 1;
    }
    return true;
}

static bool apply_setting(PtPool *pool, const PtLesson *lesson, void *params, const char *setting,
                          bool presets) {
    const char *equals = strchr(setting, '=');
    char *name = pt_format(pool, "%.*s", (int)(equals - setting), setting);
    const PtParam *param = name ? pt_lesson_param(lesson, name) : NULL;
    const char *x_name = name && !param ? pt_format(pool, "%s.x", name) : NULL;
    const PtParam *x = x_name ? pt_lesson_param(lesson, x_name) : NULL;
    if (x) {
        return presets || set_vector(pool, lesson, x, params, equals + 1);
    }
    if (!param) {
        return pt_fail(pool, "lesson '%s' has no parameter '%s': see `pixeltwin list %s`",
                       lesson->name, name ? name : "", lesson->name);
    }
    return (param->preset != NULL) != presets || pt_param_parse(pool, param, params, equals + 1);
}

// Presets go first, so that they never undo another setting.
static void *choose_params(PtPool *pool, const Options *options, const PtLesson *lesson) {
    const void *start = options->replay ? options->replay->controls[0].params : options->params;
    void *params =
        start ? pt_copy(pool, start, lesson->params_size) : pt_lesson_initial_params(pool, lesson);
    for (int presets = 1; presets >= 0; presets--) {
        for (int i = 0; params && i < options->setting_count; i++) {
            params =
                apply_setting(pool, lesson, params, options->settings[i], presets) ? params : NULL;
        }
    }
    return params;
}

static bool choose_run_options(PtPool *pool, const Options *options, const PtLesson *lesson,
                               PtRunOptions *chosen) {
    *chosen = (PtRunOptions){.width = options->width * options->supersample,
                             .height = options->height * options->supersample,
                             .seed = options->seed,
                             .mesh_path = options->mesh,
                             .mesh_up = options->up,
                             .brush_path = options->brush,
                             .video_path = options->video,
                             .params = choose_params(pool, options, lesson)};
    if (options->up && !options->mesh) {
        return pt_fail(pool, "--up turns a mesh, so there is no use for it without --mesh");
    }
    if (options->has_orbit && !has_camera(lesson)) {
        return pt_fail(pool, "lesson '%s' has no use for --orbit", lesson->name);
    }
    return chosen->params && pt_lesson_accepts(pool, lesson, chosen);
}

bool player_note_inputs(PtPool *pool, const Options *options) {
    return pt_note_input(pool, options->mesh) && pt_note_input(pool, options->brush) &&
           pt_note_input(pool, options->video);
}

bool player_take_replay(PtPool *pool, Options *options) {
    const Replay *replay = replay_load(pool, options->replay_path);
    if (!replay || !player_note_inputs(pool, &(Options){.mesh = replay->mesh,
                                                        .brush = replay->brush,
                                                        .video = replay->video})) {
        return false;
    }
    const char *name = replay->lesson->name;
    if (options->all || options->word_count > 1 ||
        (options->word_count == 1 && strcmp(options->words[0], name) != 0)) {
        return pt_fail(pool, "%s is a replay of '%s', and of no other lesson", options->replay_path,
                       name);
    }
    if (options->has_orbit) {
        return pt_fail(pool, "a replay has its own camera, so there is no use for --orbit");
    }
    options->replay = replay;
    options->words[0] = name;
    options->word_count = 1;
    options->frame = options->frame < 0 ? replay->last_frame : options->frame;
    options->seed = options->has_seed ? options->seed : replay->seed;
    options->up = options->up || options->mesh ? options->up : replay->up;
    options->mesh = options->mesh ? options->mesh : replay->mesh;
    options->brush = options->brush ? options->brush : replay->brush;
    options->video = options->video ? options->video : replay->video;
    if (!options->has_size) {
        options->width = replay->controls[replay->count - 1].width;
        options->height = replay->controls[replay->count - 1].height;
    }
    return true;
}

const PtLesson **player_choose_lessons(PtPool *pool, const Options *options) {
    if (options->all && options->word_count > 0) {
        pt_fail(pool, "give either lessons or --all, not both");
        return NULL;
    }
    int count = options->word_count;
    while (options->word_count == 0 && pt_lessons[count]) {
        count++;
    }
    const PtLesson **lessons = PT_NEW(pool, const PtLesson *, (size_t)count + 1);
    for (int i = 0; lessons && i < count; i++) {
        lessons[i] =
            options->word_count ? find_lesson_or_sketch(pool, options->words[i]) : pt_lessons[i];
        PtRunOptions unused;
        if (!lessons[i] || !choose_run_options(pool, options, lessons[i], &unused)) {
            return NULL;
        }
    }
    return lessons;
}

static void clear_progress(void *object) {
    Player *player = object;
    if (player->progress_showing) {
        fputs("\r\033[K", stderr);
        player->progress_showing = false;
    }
}

Player *player_start(PtPool *pool, const Options *options, const PtLesson *lesson, bool quiet) {
    PtRunOptions chosen;
    if (!choose_run_options(pool, options, lesson, &chosen)) {
        return NULL;
    }
    PtCpuOptions twins = {options->cpu.raster, .threads = options->cpu.threads};
    chosen.private_backend =
        player_note_inputs(pool, options) ? pt_cpu_backend(pool, &twins) : NULL;
    PtRun *run = chosen.private_backend ? pt_run_create(pool, lesson, &chosen) : NULL;
    Player *player = run ? pt_alloc_object(pool, sizeof *player, clear_progress) : NULL;
    if (!player) {
        return NULL;
    }
    if (options->has_orbit) {
        run->orbit.yaw_deg = (float)options->orbit[0];
        run->orbit.pitch_deg = (float)options->orbit[1];
        run->orbit.distance_m = (float)options->orbit[2];
    }
    *player = (Player){.run = run,
                       .last_frame = options->frame < 0 ? lesson->best_frame : options->frame,
                       .replay = options->replay,
                       .quiet = quiet,
                       .next_progress_ms = pt_clock_ms() + SILENCE_MS};
    return player;
}

// A terminal gets one line that changes. A log gets a new one now and then.
static bool is_progress_due(Player *player) {
    if (player->quiet || pt_clock_ms() < player->next_progress_ms) {
        return false;
    }
    clear_progress(player);
    player->progress_showing = isatty(STDERR_FILENO);
    player->next_progress_ms = pt_clock_ms() + (player->progress_showing ? 100 : SILENCE_MS);
    return true;
}

static void show_reruns(void *context, const char *pass, int pixel_count) {
    Player *player = context;
    if (is_progress_due(player)) {
        fprintf(stderr, "%s: frame %d, trying %d pixels of '%s' again%s", player->run->lesson->name,
                player->run->frame_number, pixel_count, pass,
                player->progress_showing ? "\r" : "\n");
    }
}

static void show_progress(Player *player) {
    if (player->run->frame_number >= player->last_frame) {
        clear_progress(player);
    } else if (is_progress_due(player)) {
        const char *bar = "####################....................";
        int done = 20 * player->run->frame_number / player->last_frame;
        fprintf(stderr, "%s: [%.20s] frame %d of %d%s", player->run->lesson->name, bar + 20 - done,
                player->run->frame_number, player->last_frame,
                player->progress_showing ? "\r" : "\n");
    }
}

static void show_notes(Player *player) {
    const PtText *notes = &player->run->notes;
    if (notes->chars && notes->length > player->notes_shown) {
        clear_progress(player);
        fputs(notes->chars + player->notes_shown, stderr);
        player->notes_shown = notes->length;
    }
}

// Only the parameters that the replay changes are set, so --set holds until then.
static void use_controls_up_to(Player *player, int frame) {
    const Replay *replay = player->replay;
    PtRun *run = player->run;
    for (; player->controls_used < replay->count; player->controls_used++) {
        const Controls *now = &replay->controls[player->controls_used];
        if (now->frame > frame) {
            break;
        }
        run->orbit = now->orbit;
        run->input = now->input;
        for (size_t i = 0; player->controls_used > 0 && i < (size_t)run->lesson->param_count; i++) {
            float value = ((const float *)now->params)[i];
            float *own = (float *)run->params + i;
            *own = value != ((const float *)now[-1].params)[i] ? value : *own;
        }
    }
}

void player_steer(Player *player) {
    if (player->replay) {
        use_controls_up_to(player, player->run->frame_number + 1);
    }
}

// The game goes by the size that was recorded, whatever size is drawn, or clicks would land
// elsewhere.
static bool step_replay(Player *player) {
    PtRun *run = player->run;
    player_steer(player);
    PtRunOptions drawn = run->options;
    run->options.width = player->replay->controls[player->controls_used - 1].width;
    run->options.height = player->replay->controls[player->controls_used - 1].height;
    bool ok = pt_run_step(run);
    run->options = drawn;
    if (run->frame_number == player->replay->last_frame) {
        use_controls_up_to(player, run->frame_number + 1);
    }
    return ok;
}

PtFrame *player_next(Player *player) {
    bool stepped = player->replay ? step_replay(player) : pt_run_step(player->run);
    PtFrame *frame = stepped ? pt_run_describe(player->run) : NULL;
    if (!player->quiet) {
        show_notes(player);
        show_progress(player);
    }
    return frame;
}

bool player_is_at_end(const Player *player) {
    return player->run->frame_number >= player->last_frame;
}

PtFrame *player_skip_to_end(Player *player, PtBackend *backend) {
    PtFrame *frame = player_next(player);
    while (frame && !player_is_at_end(player)) {
        frame = pt_backend_run_carry_over(backend, frame) ? player_next(player) : NULL;
    }
    return frame;
}

bool player_check_to_end(Player *player, PtVerifier *verifier, bool stops_early) {
    pt_verifier_tell_progress(verifier, show_reruns, player);
    bool ok = true;
    while (ok && !player_is_at_end(player) &&
           !(stops_early && pt_verifier_verdict(verifier)->first_bad)) {
        PtFrame *frame = player_next(player);
        ok = frame && pt_verifier_check(verifier, frame, player_is_at_end(player));
    }
    clear_progress(player);
    return ok;
}
