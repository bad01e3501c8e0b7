// What the files that write a report share.
#ifndef PT_REPORT_PARTS_H
#define PT_REPORT_PARTS_H

#include "common/verify/report.h"

#include <dirent.h>
#include <jansson.h>

// The folder beside index.html that holds all else. index.html names it too.
#define PT_ASSET_FOLDER "report-files"

// ---- assets.c: files that are named by a hash of their contents. So equal pictures are written
// ---- once, and no browser can show an earlier run's file under a name that it has cached.

typedef struct PtAssets {
    const char *folder;
    DIR *listing;       // which carries the lock; NULL unless it is open
    size_t value_bytes; // written so far
} PtAssets;

// Creates the folder, and keeps other runs from clearing it until pt_assets_close(). If no other
// run has it open, `clears` removes the files that have such names, and no others.
bool pt_assets_open(PtPool *pool, PtAssets *assets, bool clears);
void pt_assets_close(PtAssets *assets);

// These return the file's name, or NULL.
const char *pt_assets_add_picture(PtPool *pool, const PtAssets *assets, const PtImage *rgb);
const char *pt_assets_add_rows(PtPool *pool, const PtAssets *assets, const PtPngRows *rows);
const char *pt_assets_add_values(PtPool *pool, PtAssets *assets, const uint8_t *bytes, size_t size);

// ---- views.c

// Adds to a pass's JSON its "views", which are what one picture can show of a target: its colour,
// alpha, depth or stencil. Writes their files.
bool pt_report_views(PtPool *pool, PtAssets *assets, const PtPassVerdict *pass, json_t *json);

// ---- pairs.c

json_t *pt_report_pair(PtPool *pool, const PtAssets *assets, const PtPairOutcome *pair);

// ---- describe.c. All return NULL on failure.

json_t *pt_report_text(PtPool *pool, const char *text); // JSON's null, for NULL
json_t *pt_report_counts(const PtTally *tally);
json_t *pt_report_classes(void);
json_t *pt_report_verdict(PtPool *pool, PtAssets *assets, const char *name,
                          const PtVerdict *verdict, const char *next_command);

#endif
