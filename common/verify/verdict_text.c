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
                                                      "explained by arithmetic",
                                                      "explained by derivatives",
                                                      "unchecked",
                                                      "unexplained"};
    return (unsigned)kind < PT_CLASS_COUNT ? names[kind] : "unknown";
}

int64_t pt_tally_explained(const PtTally *tally) {
    int64_t count = 0;
    for (PtClass cause = PT_EXPLAINED_BY_SUBPIXELS; cause < PT_UNCHECKED; cause++) {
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
        } else if (pt_format_info(format)->is_integer) {
            uint32_t bits;
            memcpy(&bits, &values[i], sizeof bits);
            pt_text_add(text, "%lld",
                        pt_format_info(format)->encoding == PT_INT ? (long long)(int32_t)bits
                                                                   : (long long)bits);
        } else {
            pt_text_add(text, "%.7g", isnan(values[i]) ? NAN : values[i]);
        }
    }
    pt_text_add(text, "%s", channels > 1 ? ")" : "");
}

static void add_row(PtText *text, int name_width, const char *name, const PtTally *tally) {
    pt_text_add(text,
                "  %-*s %9" PRId64 " %9" PRId64 " %9" PRId64 " %9" PRId64 " %11" PRId64 " %9.3g",
                name_width, name, tally->total, tally->of_class[PT_IDENTICAL],
                tally->of_class[PT_WITHIN_TOLERANCE], pt_tally_explained(tally),
                tally->of_class[PT_UNEXPLAINED], tally->max_error);
    if (tally->of_class[PT_UNCHECKED] > 0) {
        pt_text_add(text, "   and %" PRId64 " unchecked", tally->of_class[PT_UNCHECKED]);
    }
    pt_text_add(text, "\n");
}

void pt_add_finding(PtText *text, const PtFinding *finding) {
    pt_text_add(text, finding->line ? "    %s:%d" : "    %s", finding->file, finding->line);
    pt_text_add(text, ": %s%s: %s\n", pt_finding_kind_name(finding->kind),
                finding->allowed ? " (allowed)" : "", finding->message);
    if (finding->line) {
        pt_text_add(text, "      %5d | %s\n", finding->line, finding->source);
    }
    if (finding->x >= 0) {
        pt_text_add(text, "      It leaves %" PRId64 " %s of '%s' unchecked, such as %d,%d",
                    finding->pixels, finding->pixels == 1 ? "pixel" : "pixels", finding->pass,
                    finding->x, finding->y);
    } else {
        pt_text_add(text,
                    finding->line ? "      It reaches a position in '%s'" : "      It is in '%s'",
                    finding->pass);
    }
    pt_text_add(text, finding->call ? ", in %s.\n" : ".\n", finding->call);
}

static bool continues(const PtEmptyDraw *last, const PtEmptyDraw *next) {
    return next->pass == last->pass && next->draw == last->draw + 1 &&
           strcmp(next->message, last->message) == 0;
}

void pt_add_remarks(PtText *text, const PtVerdict *verdict) {
    for (int i = 0; i < verdict->note_count; i++) {
        pt_text_add(text, "  Note: %s\n", verdict->notes[i]);
    }
    const PtEmptyDraw *draws = verdict->empty_draws;
    for (int first = 0, last = 0; first < verdict->empty_draw_count; first = ++last) {
        while (last + 1 < verdict->empty_draw_count && continues(&draws[last], &draws[last + 1])) {
            last++;
        }
        pt_text_add(text, first < last ? "  Draws %d to %d" : "  Draw %d", draws[first].draw,
                    draws[last].draw);
        pt_text_add(text, " of '%s' changed nothing: %s.\n", draws[first].pass,
                    draws[first].message);
    }
}

void pt_add_allowed(PtText *text, const PtVerdict *verdict) {
    for (int i = 0; i < verdict->pass_count; i++) {
        for (int k = 0; k < verdict->passes[i]->finding_count; k++) {
            if (verdict->passes[i]->findings[k].allowed) {
                pt_add_finding(text, &verdict->passes[i]->findings[k]);
            }
        }
    }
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

// A loaded shader goes by its file's name, and has no twin.
static void add_origin(PtText *text, const char *shader, const char *stage) {
    const char *dot = strrchr(shader, '.');
    bool is_loaded = dot && !strchr(dot, '/');
    pt_text_add(text, is_loaded ? ", from %s" : ", from %s.%s and %s.c", shader, stage, shader);
}

void pt_add_evidence(PtText *text, const PtPassVerdict *pass) {
    for (int i = 0; i < pass->finding_count; i++) {
        if (!pass->findings[i].allowed) {
            pt_add_finding(text, &pass->findings[i]);
        }
    }
    pt_add_drift(text, pass);
    const PtWorst *vertex = &pass->worst_vertex;
    if (vertex->kind == PT_UNEXPLAINED) {
        pt_text_add(text, "    Worst vertex: %s of vertex %d, instance %d, draw %d", vertex->name,
                    vertex->vertex, vertex->instance, vertex->draw);
        add_origin(text, vertex->shader, "vert");
        add_both_values(text, vertex);
    }
    const PtWorst *pixel = &pass->worst_pixel;
    if (pixel->kind == PT_UNEXPLAINED) {
        pt_text_add(text, "    Worst pixel: %d,%d of '%s'", pixel->x, pixel->y, pixel->name);
        if (pixel->call) {
            pt_text_add(text, pixel->shader ? ", in %s, from %s" : ", in %s", pixel->call,
                        pixel->shader);
        } else if (pixel->shader) {
            add_origin(text, pixel->shader, "frag");
        }
        add_both_values(text, pixel);
        pt_text_add(text, "%s", pixel->lines ? pixel->lines : "");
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
    pt_add_allowed(&text, verdict);
    if (verdict->first_bad) {
        pt_add_failure(&text, verdict->first_bad);
    }
    return text.chars ? text.chars : "out of memory";
}
