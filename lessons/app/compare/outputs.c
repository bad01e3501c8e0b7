// The files that `pixeltwin compare` writes, and the guards around them.
#include "lessons/app/compare/compare.h"

#include "common/base/file.h"
#include "common/base/inputs.h"
#include "common/verify/report.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool is_same_place(const char *path, const char *other) {
    return pt_is_same_file(path, other) || pt_is_same_output(path, other);
}

// Whether `path`, which need not exist yet, is `input` or lies below it.
static bool is_within(PtPool *pool, const char *path, const char *input) {
    char resolved[PATH_MAX];
    char *place = pt_format(pool, "%s", realpath(path, resolved) ? resolved : path);
    while (place && !pt_is_folder(place) && !is_same_place(place, input) &&
           strcmp(place, ".") != 0) {
        place = dirname(place);
    }
    // Climbing by ".." and not by name sees through links. The root is its own parent.
    while (place && !is_same_place(place, input)) {
        char *parent = pt_format(pool, "%s/..", place);
        place = parent && pt_is_folder(parent) && !pt_is_same_file(parent, place) ? parent : NULL;
    }
    return place != NULL;
}

bool check_output_path(PtPool *pool, const Options *options, const char *option, const char *path) {
    for (int side = 0; path && side < 2; side++) {
        if (is_within(pool, path, options->words[side])) {
            return pt_fail(pool, "%s would write into %s, which is being compared", option,
                           options->words[side]);
        }
    }
    return true;
}

bool create_parent_folder(PtPool *pool, const char *path) {
    char *copy = pt_format(pool, "%s", path);
    return copy && pt_folder_create(pool, dirname(copy));
}

static void check_outputs(PtPool *pool, const Options *options) {
    const char *index = options->report ? pt_format(pool, "%s/index.html", options->report) : NULL;
    if (pt_is_same_output(options->diff, options->junit) ||
        pt_is_same_output(options->diff, index) || pt_is_same_output(options->junit, index)) {
        pt_fail(pool, "two of --diff, --junit and --report would write one file");
    }
    check_output_path(pool, options, "--diff", options->diff);
    check_output_path(pool, options, "--report", options->report);
    check_output_path(pool, options, "--junit", options->junit);
    if (options->junit && !pt_error(pool)) {
        pt_file_check_writable(pool, options->junit);
    }
}

void begin_outputs(Comparisons *all) {
    const Options *options = all->options;
    check_outputs(all->pool, options);
    if (options->report && (!pt_error(all->pool) || pt_folder_holds_report(options->report))) {
        all->report = pt_report_of_pairs(all->pool, options->report);
    }
    if (options->junit && (!pt_error(all->pool) || pt_is_our_junit(options->junit))) {
        all->junit = pt_junit_create(all->pool, options->junit);
    }
}

void finish_outputs(Comparisons *all) {
    if (all->report && pt_report_finish(all->report) && !pt_error(all->pool)) {
        fprintf(stderr, "The report is %s/index.html\n", all->options->report);
    }
    if (all->junit) {
        pt_junit_finish(all->junit);
    }
}

// It comes last, so that trouble with any picture leaves all of the golden ones as they were.
bool update_files(const Comparisons *all) {
    bool ok = true;
    for (const ComparedPair *pair = all->pairs; ok && pair < all->pairs + all->count; pair++) {
        if (pair->is_updated) {
            size_t size = 0;
            char *bytes = pt_file_read(all->pool, pair->paths[1], SIZE_MAX - 1, &size);
            pt_release_input(pair->paths[0]);
            ok = bytes && create_parent_folder(all->pool, pair->paths[0]) &&
                 pt_file_write(all->pool, pair->paths[0], bytes, size);
            pt_free(bytes);
        }
    }
    return ok;
}
