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

// Nothing, unless the pass failed for its drift.
void pt_add_drift(PtText *text, const PtPassVerdict *pass);

// Why a pass failed: its worst pixel or vertex with both values, and its shaders.
void pt_add_evidence(PtText *text, const PtPassVerdict *pass);

// The same, after a line that calls it the first bad pass and gives its frame.
void pt_add_failure(PtText *text, const PtPassVerdict *pass);

// All that happened to a pixel in a checked pass. `y` counts from the top.
bool pt_add_history(PtText *text, const PtCheck *check, int x, int y, bool has_tested);

#endif
