// Verdicts and pixel histories, as text for people.
#ifndef PT_VERIFY_TEXT_H
#define PT_VERIFY_TEXT_H

#include "common/base/text.h"
#include "common/verify/check.h"

// "(200, 31, 17, 255)" in levels for an 8-bit format, and as floats for any other.
void pt_add_values(PtText *text, PtFormat format, const float *values, int channels);

void pt_add_table(PtText *text, const PtVerdict *verdict);

void pt_add_finding(PtText *text, const PtFinding *finding);

// The findings that were accepted.
void pt_add_allowed(PtText *text, const PtVerdict *verdict);

// A snapshot's notes, and its draws that changed nothing.
void pt_add_remarks(PtText *text, const PtVerdict *verdict);

// Nothing, unless the pass failed for its drift.
void pt_add_drift(PtText *text, const PtPassVerdict *pass);

// Why a pass failed: its worst pixel or vertex with both values, and its shaders.
void pt_add_evidence(PtText *text, const PtPassVerdict *pass);

// The same, after a line that calls it the first bad pass and gives its frame.
void pt_add_failure(PtText *text, const PtPassVerdict *pass);

// Which pixel to tell of, counted from the top left, and how.
typedef struct PtQuestion {
    int x, y;
    bool has_tested;  // whether to give the tested back end's values too
    int line;         // if not 0, the only line of GLSL to show,
    const char *file; // in a file whose path ends so; NULL for any
} PtQuestion;

// All that happened to a pixel in a checked pass: as data, and as text.
const PtHistory *pt_trace_check(PtPool *pool, const PtCheck *check, PtQuestion question);
bool pt_add_history(PtText *text, const PtCheck *check, PtQuestion question);

// The parts of that text: the fragments, and then the pixel's values and its class.
void pt_add_fragments(PtText *text, const PtRenderPass *pass, const PtHistory *history,
                      PtQuestion question);
void pt_add_result(PtText *text, const PtPassVerdict *verdict, PtQuestion question);

// ---- steps_text.c

bool pt_is_asked_about(const PtStep *step, PtQuestion question);

// A step's scalar as a number. A truth value is 0 or 1.
double pt_step_value(const PtStep *step, int index);

// Each line that ran, with what it assigned. Nothing if there are none to show.
void pt_add_steps(PtText *text, const char *heading, const PtSteps *steps, PtQuestion question);

#endif
