// A run of a shader, line by line.
#include "common/verify/text.h"

#include <math.h>
#include <string.h>

bool pt_is_asked_about(const PtStep *step, PtQuestion question) {
    return !question.line || (step->line.number == question.line &&
                              pt_path_ends_with(step->line.path, question.file));
}

double pt_step_value(const PtStep *step, int index) {
    uint32_t word = step->words[index];
    float number;
    memcpy(&number, &word, sizeof number);
    return step->scalar == PT_SCALAR_FLOAT  ? (double)number
           : step->scalar == PT_SCALAR_INT  ? (double)(int32_t)word
           : step->scalar == PT_SCALAR_UINT ? (double)word
                                            : (double)(word != 0);
}

static void add_step(PtText *text, const PtStep *step) {
    bool is_decision = strcmp(step->name, "if") == 0 || strcmp(step->name, "while") == 0;
    if (strcmp(step->name, "discard") == 0) {
        pt_text_add(text, "discards");
        return;
    }
    pt_text_add(text,
                is_decision                         ? "the condition is "
                : strcmp(step->name, "return") == 0 ? "returns "
                                                    : "%s = ",
                step->name);
    for (int i = 0; i < step->count; i++) {
        double value = pt_step_value(step, i);
        pt_text_add(text, "%s", i > 0 ? ", " : step->count > 1 ? "(" : "");
        if (step->undefined >> i & 1) {
            pt_text_add(text, "undefined");
        } else if (step->scalar == PT_SCALAR_BOOL) {
            pt_text_add(text, "%s", value != 0 ? "true" : "false");
        } else {
            pt_text_add(text, step->scalar == PT_SCALAR_FLOAT ? "%.7g" : "%.0f",
                        isnan(value) ? NAN : value);
        }
    }
    pt_text_add(text, "%s", step->count > 1 ? ")" : "");
}

void pt_add_steps(PtText *text, const char *heading, const PtSteps *steps, PtQuestion question) {
    const PtStep *last = NULL;
    for (const PtStep *step = steps->items; step && step < steps->items + steps->count; step++) {
        if (!pt_is_asked_about(step, question)) {
            continue;
        }
        bool is_new_file = !last || strcmp(last->line.path, step->line.path) != 0;
        if (is_new_file) {
            pt_text_add(text, "    %s %s\n", last ? "        " : heading, step->line.path);
        }
        if (is_new_file || last->line.text != step->line.text) {
            const char *source = step->line.text + strspn(step->line.text, " \t");
            pt_text_add(text, "    %6d | %.*s\n", step->line.number, (int)strcspn(source, "\r\n"),
                        source);
        }
        pt_text_add(text, "           |     ");
        add_step(text, step);
        pt_text_add(text, "\n");
        last = step;
    }
    if (steps->is_cut_short) {
        pt_text_add(text, "    It goes on: these are from its first %d steps.\n", PT_MOST_STEPS);
    }
}
