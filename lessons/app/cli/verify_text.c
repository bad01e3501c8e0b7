// What `pixeltwin verify` prints of one verdict.
#include "common/verify/text.h"
#include "lessons/app/cli/verify.h"

enum { MOST_BAD_PASSES = 10 };

// A program is run again, unless its snapshot has been kept.
const char *verify_explain_command(PtPool *pool, const Batch *batch, const Source *source,
                                   const char *pass, const char *frame, const char *pixel) {
    const Options *options = batch->options;
    const char *name = source->lesson   ? source->lesson->name
                       : source->path   ? source->path
                       : batch->trouble ? NULL
                                        : options->output;
    PtText text = {.pool = pool};
    add_shell_word(&text, options->program);
    pt_text_add(&text, " explain ");
    if (name) {
        add_shell_word(&text, name);
    }
    pt_text_add(&text, "%s--pass %s", name ? " " : "", pass);
    if (source->lesson) {
        pt_text_add(&text, " --frame %s", frame);
    } else if (!name && options->frame >= 0) {
        pt_text_add(&text, " --frame %d", options->frame);
    }
    pt_text_add(&text, " --pixel %s%s%s", pixel,
                source->lesson && options->scene.chars ? options->scene.chars : "",
                name ? "" : " --");
    for (const char *const *word = options->command; !name && *word; word++) {
        pt_text_add(&text, " ");
        add_shell_word(&text, *word);
    }
    return text.chars;
}

// The command that shows the history of the worst pixel, or of a finding's. NULL if only vertices
// are at fault.
const char *verify_next_command(PtPool *pool, const Batch *batch, const Source *source,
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
    PtText pass = {.pool = pool};
    char frame[16], pixel[32];
    add_shell_word(&pass, bad->name);
    snprintf(frame, sizeof frame, "%d", bad->frame);
    snprintf(pixel, sizeof pixel, "%d,%d", x, y);
    return pass.chars ? verify_explain_command(pool, batch, source, pass.chars, frame, pixel)
                      : NULL;
}

const char *verify_summarize(PtPool *pool, const Source *source, const PtVerdict *verdict,
                             const char *command) {
    PtText text = {.pool = pool};
    int draws = verdict->checked_draw_count;
    if (source->lesson) {
        pt_text_add(&text, "%s: %s (drift %.3f%%)\n", source->lesson->name,
                    verdict->ok ? "match" : "MISMATCH", 100 * verdict->drift);
    } else {
        pt_text_add(&text,
                    draws == 0 ? "%s: no draw was checked\n" : "%s: %s (%d draw%s checked)\n",
                    source->snapshot->name, verdict->ok ? "match" : "MISMATCH", draws,
                    draws == 1 ? "" : "s");
    }
    if (verdict->pass_count > 0) {
        pt_add_table(&text, verdict);
    }
    pt_add_allowed(&text, verdict);
    pt_add_remarks(&text, verdict);
    if (verdict->first_bad) {
        pt_add_failure(&text, verdict->first_bad);
    }
    if (command) {
        pt_text_add(&text, "    Next: %s\n", command);
    }
    // Each of a snapshot's steps starts from the driver's own results, so no fault hides another.
    for (int i = 0, shown = 0;
         source->snapshot && shown < MOST_BAD_PASSES && i < verdict->pass_count; i++) {
        if (!verdict->passes[i]->ok && verdict->passes[i] != verdict->first_bad) {
            pt_text_add(&text, "  Another bad pass is '%s'.\n", verdict->passes[i]->name);
            pt_add_evidence(&text, verdict->passes[i]);
            shown++;
        }
    }
    return text.chars;
}
