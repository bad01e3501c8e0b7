// pixeltwin explain
#include "common/verify/text.h"
#include "common/verify/verifier.h"
#include "lessons/app/commands.h"
#include "lessons/app/player.h"

#include <string.h>

typedef struct {
    const Options *options;
    const Player *player;
    bool has_gl;
    PtText history;
} Watch;

// A pass that is asked for by name is explained as it last ran. Otherwise it is every pass of the
// last frame that draws into the picture.
static void observe(void *context, const PtCheck *check) {
    Watch *watch = context;
    const Options *options = watch->options;
    const PtRenderPass *pass = check->pass;
    if (options->pass && strcmp(options->pass, pass->name) == 0) {
        watch->history.length = 0;
    } else if (options->pass || !player_is_at_end(watch->player) ||
               pass->color[0].texture != pt_frame_picture(watch->player->run->frame)->texture) {
        return;
    }
    pt_text_add(&watch->history, "%s", watch->history.length > 0 ? "\n" : "");
    pt_add_history(&watch->history, check, options->pixel[0], options->pixel[1], watch->has_gl);
}

static void refuse_pass(PtPool *pool, const char *name, const PtVerdict *verdict) {
    PtText names = {.pool = pool};
    for (int i = 0; i < verdict->pass_count; i++) {
        pt_text_add(&names, "%s%s", i > 0 ? ", " : "", verdict->passes[i]->name);
    }
    pt_fail(pool, "no pass '%s' has run by then; there are %s", name,
            names.chars ? names.chars : "");
}

// The history is the CPU's, so it is worth having even where there is no GL to set beside it.
static PtBackend *choose_tested(PtPool *pool, Watch *watch) {
    const Options *options = watch->options;
    PtBackend *gl = pt_gl_backend(pool, &options->gl);
    watch->has_gl = gl != NULL;
    if (gl || options->gl.shader_dir) {
        return gl;
    }
    fprintf(stderr, "This is the CPU's side alone, as there is %s\n", pt_error(pool));
    pt_clear_error(pool);
    return pt_cpu_backend(pool, &options->cpu);
}

Status command_explain(PtPool *pool, const Options *options) {
    if (!options->has_pixel) {
        pt_fail(pool, "say which pixel: --pixel X,Y, counted from the top left");
        return TROUBLE;
    }
    const PtLesson *lesson = pt_lesson_find(pool, options->words[0]);
    Player *player = lesson ? player_start(pool, options, lesson, false) : NULL;
    Watch watch = {options, player, .history.pool = pool};
    PtBackend *tested = player ? choose_tested(pool, &watch) : NULL;
    PtVerifier *verifier =
        tested ? pt_verifier_create(pool, tested, pt_cpu_backend(pool, &options->cpu), NULL) : NULL;
    if (!verifier) {
        return TROUBLE;
    }
    pt_verifier_observe(verifier, observe, &watch);
    if (!player_check_to_end(player, verifier)) {
        return TROUBLE;
    }
    if (watch.history.length == 0) {
        refuse_pass(pool, options->pass, pt_verifier_verdict(verifier));
        return TROUBLE;
    }
    fputs(watch.history.chars, stdout);
    return SUCCESS;
}
