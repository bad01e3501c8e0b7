// What `pixeltwin compare` found, and the ways to print it.
#ifndef PT_CLI_COMPARE_H
#define PT_CLI_COMPARE_H

#include "common/snapshot/difference.h"
#include "lessons/app/commands.h"
#include <pixeltwin/pixeltwin.h>

typedef struct {
    const char *name;        // below the folders
    const char *missing;     // the path at which there is no file, or NULL
    const char *diff;        // where its difference picture went, or NULL
    bool by_bytes;           // the format has no decoder, but the two files are the same
    PtComparison comparison; // a missing picture counts as one of 0x0
    PtDifference difference; // between two snapshots
} ComparedPair;

typedef struct {
    ComparedPair *pairs;
    size_t count, failed_count;
    const char **skipped; // the names of files that are not pictures
    size_t skipped_count;
} ComparedFolders;

void print_compared_pair(PtPool *pool, const Options *options, const ComparedPair *pair);
void print_compared_folders(PtPool *pool, const Options *options, const ComparedFolders *folders);

#endif
