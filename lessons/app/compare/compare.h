// The parts of `pixeltwin compare`.
#ifndef PT_APP_COMPARE_H
#define PT_APP_COMPARE_H

#include "common/snapshot/difference.h"
#include "common/verify/comparison.h"
#include "common/verify/junit.h"
#include "lessons/app/commands.h"
#include <pixeltwin/pixeltwin.h>

typedef struct {
    const char *name; // below the folders; NULL if two files were given
    const char *paths[2];
    const char *missing;     // the path at which there is no file, or NULL
    const char *diff;        // where its difference picture went, or NULL
    bool by_bytes;           // it was not compared as pixels, but as a file
    bool is_updated;         // B is, or is about to be, copied over A
    PtComparison comparison; // a missing picture counts as one of 0x0
    PtDifference difference; // between two snapshots
} ComparedPair;

typedef struct {
    PtPool *pool;
    const Options *options;
    PtThreadPool *threads;
    PtReport *report;
    PtJunit *junit;

    ComparedPair *pairs;
    size_t count;
    const char **skipped; // the names of files that are not pictures
    size_t skipped_count;
} Comparisons;

static inline bool pair_is_ok(const ComparedPair *pair) {
    return pair->comparison.ok || pair->is_updated;
}

// ---- pair.c

// The pair has its name and paths, and what is missing. It is added to the report and the JUnit
// file.
bool compare_pair(Comparisons *all, ComparedPair *pair, const char *diff);

// ---- outputs.c

// Refuses an output that would replace a golden picture, or be compared by the next run.
bool check_output_path(PtPool *pool, const Options *options, const char *option, const char *path);

// Opens the report and the JUnit file. After bad usage, only those of an earlier run are replaced.
void begin_outputs(Comparisons *all);
void finish_outputs(Comparisons *all);

bool create_parent_folder(PtPool *pool, const char *path);

// Copies B over A, for each pair that is to be updated.
bool update_files(const Comparisons *all);

// ---- print.c

// What was found, in a few lines.
const char *pair_text(PtPool *pool, const ComparedPair *pair);
void print_comparisons(const Comparisons *all);

#endif
