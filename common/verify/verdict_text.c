#include "common/maths/glsl.h"
#include "common/verify/text.h"

#include <inttypes.h>
#include <string.h>

const char *pt_class_name(PtClass kind) {
    static const char *const names[PT_CLASS_COUNT] = {"identical",
                                                      "within tolerance",
                                                      "explained by subpixels",
                                                      "explained by filtering",
                                                      "explained by mip level",
                                                      "explained by a depth tie",
                                                      "unexplained"};
    return (unsigned)kind < PT_CLASS_COUNT ? names[kind] : "unknown";
}

int64_t pt_tally_explained(const PtTally *tally) {
    int64_t count = 0;
    for (PtClass cause = PT_EXPLAINED_BY_SUBPIXELS; cause < PT_UNEXPLAINED; cause++) {
        count += tally->of_class[cause];
    }
    return count;
}

void pt_tally_add(PtTally *sum, const PtTally *more) {
    sum->total += more->total;
    sum->max_error = max(sum->max_error, more->max_error);
    for (int kind = 0; kind < PT_CLASS_COUNT; kind++) {
        sum->of_class[kind] += more->of_class[kind];
    }
}

void pt_add_values(PtText *text, PtFormat format, const float *values, int channels) {
    for (int i = 0; i < channels; i++) {
        pt_text_add(text, "%s", i > 0 ? ", " : channels > 1 ? "(" : "");
        if (pt_format_info(format)->is_8_bit && isfinite(values[i])) {
            pt_text_add(text, "%d", pt_to_level(values[i]));
        } else {
            pt_text_add(text, "%.7g", isnan(values[i]) ? NAN : values[i]);
        }
    }
    pt_text_add(text, "%s", channels > 1 ? ")" : "");
}

static void add_row(PtText *text, int name_width, const char *name, const PtTally *tally) {
    pt_text_add(text,
                "  %-*s %9" PRId64 " %9" PRId64 " %9" PRId64 " %9" PRId64 " %11" PRId64 " %9.3g\n",
                name_width, name, tally->total, tally->of_class[PT_IDENTICAL],
                tally->of_class[PT_WITHIN_TOLERANCE], pt_tally_explained(tally),
                tally->of_class[PT_UNEXPLAINED], tally->max_error);
}

void pt_add_table(PtText *text, const PtVerdict *verdict) {
    const char *vertices_name = "(all vertices)";
    int width = (int)strlen(vertices_name);
    for (int i = 0; i < verdict->pass_count; i++) {
        width = max(width, (int)strlen(verdict->passes[i]->name));
    }
    pt_text_add(text, "  %-*s %9s %9s %9s %9s %11s %9s\n", width, "pass", "pixels", "identical",
                "within", "explained", "unexplained", "max error");
    PtTally vertices = {0};
    for (int i = 0; i < verdict->pass_count; i++) {
        add_row(text, width, verdict->passes[i]->name, &verdict->passes[i]->pixels);
        pt_tally_add(&vertices, &verdict->passes[i]->vertices);
    }
    if (vertices.total > 0) {
        add_row(text, width, vertices_name, &vertices);
    }
}

static void add_both_values(PtText *text, const PtWorst *worst) {
    pt_text_add(text, "\n      CPU  ");
    pt_add_values(text, worst->format, worst->cpu, worst->channels);
    pt_text_add(text, "\n      GL   ");
    pt_add_values(text, worst->format, worst->tested, worst->channels);
    pt_text_add(text, "\n");
}

void pt_add_drift(PtText *text, const PtPassVerdict *pass) {
    if (pass->drift_source) {
        pt_text_add(
            text,
            "    '%s' has drifted: each run of the pass '%s' is within tolerance, but its\n"
            "    errors add up, and nothing that a driver may do accounts for them. The CPU's\n"
            "    value is the one that it reaches on its own results.\n",
            pass->worst_pixel.name, pass->drift_source);
    }
}

void pt_add_evidence(PtText *text, const PtPassVerdict *pass) {
    pt_add_drift(text, pass);
    const PtWorst *vertex = &pass->worst_vertex;
    if (vertex->kind == PT_UNEXPLAINED) {
        pt_text_add(
            text, "    Worst vertex: %s of vertex %d, instance %d, draw %d, from %s.vert and %s.c",
            vertex->name, vertex->vertex, vertex->instance, vertex->draw, vertex->shader,
            vertex->shader);
        add_both_values(text, vertex);
    }
    const PtWorst *pixel = &pass->worst_pixel;
    if (pixel->kind == PT_UNEXPLAINED) {
        pt_text_add(text, "    Worst pixel: %d,%d of '%s'", pixel->x, pixel->y, pixel->name);
        if (pixel->shader) {
            pt_text_add(text, ", from %s.frag and %s.c", pixel->shader, pixel->shader);
        }
        add_both_values(text, pixel);
    }
    size_t line_start = text->length;
    for (int i = 0; i < pass->file_count; i++) {
        if (text->length - line_start + strlen(pass->files[i]) > 96) {
            line_start = text->length;
            pt_text_add(text, "\n     ");
        }
        pt_text_add(text, "%s %s%s", i == 0 ? "    The pass's GLSL:" : "", pass->files[i],
                    i + 1 == pass->file_count ? "\n" : "");
    }
}

void pt_add_failure(PtText *text, const PtPassVerdict *pass) {
    pt_text_add(text, "  The first bad pass is '%s', in frame %d.\n", pass->name, pass->frame);
    pt_add_evidence(text, pass);
}

const char *pt_verdict_text(PtPool *pool, const PtVerdict *verdict) {
    if (!verdict) {
        return pt_error(pool) ? pt_error(pool) : "the check did not run";
    }
    PtText text = {.pool = pool};
    pt_text_add(&text, "%s, against %s\n", verdict->ok ? "Match" : "MISMATCH", verdict->renderer);
    pt_add_table(&text, verdict);
    if (verdict->first_bad) {
        pt_add_failure(&text, verdict->first_bad);
    }
    return text.chars ? text.chars : "out of memory";
}
