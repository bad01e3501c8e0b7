// Verdicts as a web page, FOLDER/index.html, that opens from disk with no server and no network.
//
//     PtReport *report = pt_report_create(pool, "report");
//     pt_report_add(report, "shadows", pt_verify(pool, frame, gl, cpu), NULL);
//     bool is_written = pt_report_finish(report);
#ifndef PT_REPORT_H
#define PT_REPORT_H

#include "common/verify/verify.h"

typedef struct PtReport PtReport;

// Creates the folder, or replaces an earlier report in it. It refuses to replace anything else,
// such as your own index.html. Until pt_report_finish(), the page says that the run did not finish.
// Of several runs into one folder, the last to finish has the page. Returns NULL on failure, which
// pt_report_add() and pt_report_finish() accept.
PtReport *pt_report_create(PtPool *pool, const char *folder);

bool pt_folder_holds_report(const char *folder);

// Takes all it needs, so the verdict may be freed. A NULL verdict is a check that could not run.
// `next_command`, if not NULL, is shown for the reader to copy. The page puts what is selected in
// the place of the first {pass}, {frame} and {pixel} in it.
//
// A bad pass keeps the exact values of every pixel. So does a good one, until the report has grown
// large; from then on it keeps those of its explained pixels and its worst.
bool pt_report_add(PtReport *report, const char *name, const PtVerdict *verdict,
                   const char *next_command);

// Writes the page, and returns whether it could. If a verdict could not be added, or the pool holds
// an error, the page gives the reason and does not claim a match.
bool pt_report_finish(PtReport *report);

#endif
